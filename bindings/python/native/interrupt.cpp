#include "interrupt.hpp"

#include <csignal>

namespace nonagrid::python {
namespace {

// A signal handler can reach only globals. Only the main thread sets them up.
unsigned long main_thread;
std::atomic<bool> interrupted;
struct sigaction usual_action;

void on_interrupt(int number, siginfo_t* details, void* context) {
  if ((usual_action.sa_flags & SA_SIGINFO) != 0) {
    usual_action.sa_sigaction(number, details, context);
  } else {
    usual_action.sa_handler(number);
  }
  interrupted = true;
}

}  // namespace

void InterruptWatch::prepare() {
  const nb::object thread = nb::module_::import_("threading").attr("main_thread")();
  main_thread = nb::cast<unsigned long>(thread.attr("ident"));
}

InterruptWatch::InterruptWatch() {
  if (PyThread_get_thread_ident() != main_thread) return;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  sigaction(SIGINT, nullptr, &usual_action);
  if (usual_action.sa_handler == SIG_DFL || usual_action.sa_handler == SIG_IGN) return;
  struct sigaction action = usual_action;
  action.sa_flags |= SA_SIGINFO;
  action.sa_sigaction = on_interrupt;
  interrupted = false;
  flag_ = &interrupted;
  sigaction(SIGINT, &action, nullptr);
}

InterruptWatch::~InterruptWatch() {
  if (flag_ != nullptr) sigaction(SIGINT, &usual_action, nullptr);
}

}  // namespace nonagrid::python
