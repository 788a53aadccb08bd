// Makes one row of a chat with a language model: the puzzle that it sets, and the reply.
#include <deque>

#include "io/escape.hpp"
#include "io/formats/formats.hpp"
#include "io/rules_mention.hpp"

namespace nonagrid::io {
namespace {

struct Message {
  bool is_reply;
  std::string text;
};

// A message's content may be in parts.
std::string text_in(std::string_view content) {
  std::string text = is_string(content) ? text_of(content) : "";
  for (const Item& part : items_in(content)) {
    text += is_object(part.value) ? text_of(member(part.value, "text")) + '\n' : "";
  }
  return text;
}

// Those of a list, or within the wrappers that models' services put around them.
void find_messages(std::string_view value, std::vector<Message>& messages, int depth = 0) {
  constexpr int kDeepest = 4;
  std::string role;
  std::string_view content;
  const std::vector<Item> items = depth <= kDeepest ? items_in(value) : std::vector<Item>{};
  for (const Item& item : items) {
    const std::string key = text_of(item.key);
    if (key == "role" || key == "from") role = text_of(item.value);
    if (is_listed(key, " content value parts ")) content = item.value;
  }
  const bool is_reply = is_listed(role, " assistant gpt model ");
  if (is_reply || is_listed(role, " user human system developer ")) {
    return messages.push_back({is_reply, text_in(content)});
  }
  for (const Item& item : items) {
    const bool is_wrapper =
        is_listed(text_of(item.key), " body messages choices message contents candidates content ");
    if ((item.key.empty() && is_object(item.value)) || is_wrapper)
      find_messages(item.value, messages, depth + 1);
  }
}

// The last puzzle that a chat sets, as earlier ones are examples, and the last attempt at it.
std::vector<std::pair<std::string_view, std::string>> columns_of(std::span<const Message> chat,
                                                                 const Settings& settings) {
  // As many as the smallest grid has.
  const auto has_digits = [](std::string_view text) {
    return std::ranges::count_if(text, is_digit) >= 16;
  };
  constexpr int kMostOfAGrid = 70;
  std::string puzzle, response, rules;
  for (const Message& message : chat) {
    const std::string& text = message.text;
    if (message.is_reply) {
      if (has_digits(text) || !has_digits(response)) response = text;
      continue;
    }
    rules += mentioned_rules(text) + '\n';
    const Record record = or_malformed([&] { return read_field(text, settings); });
    // A damaged puzzle is one too, and a full grid is an answer that is quoted back.
    if (record.position ? !record.position->puzzle.clues.is_filled()
                        : std::ranges::count_if(text, is_cell_character) >= kMostOfAGrid) {
      puzzle = text;
      response.clear();
    }
  }
  return {{R"("puzzle")", puzzle},
          {R"("response")", response},
          {R"("instructions")", std::string(trim(rules))}};
}

}  // namespace

JsonTable chat_in(std::string_view object, const Settings& settings) {
  if (!contains(object, "role") && !contains(object, "from")) return {};
  JsonTable table;
  std::vector<Message> chat;
  std::vector<Item> fields;
  int conversations = 0;
  for (const Item& item : items_in(object)) {
    const auto before = std::ssize(chat);
    find_messages(item.value, chat);
    conversations += !std::ranges::all_of(chat.begin() + before, chat.end(), &Message::is_reply);
    const bool is_chat = std::ssize(chat) > before;
    if (is_chat ||
        (names_a_grid(text_of(item.key), settings) && is_grid_value(item.value, settings)))
      table.sources.push_back(item.value);
    if (!is_chat || text_of(item.key) != "response") fields.push_back(item);
  }
  // A file of answers may have just the replies.
  const auto is_answer = [&](const Item& field) {
    return names_an_answer(text_of(field.key), settings);
  };
  const bool is_reply =
      settings.answers && !chat.empty() && std::ranges::none_of(fields, is_answer);
  if (conversations > 1 || (conversations == 0 && !is_reply)) return {};
  std::deque<std::string> values;
  for (const auto& [key, text] : columns_of(chat, settings)) {
    const bool is_there = std::ranges::count(fields, text_of(key), [](const Item& field) {
                            return text_of(field.key);
                          }) > 0;
    if (is_there || (text.empty() && key == R"("instructions")")) continue;
    append_json_string(text, values.emplace_back());
    fields.insert(fields.begin() + (std::ssize(values) - 1), {key, values.back()});
  }
  table.rows.emplace_back(Item{{}, object}, object_of(fields));
  return table;
}

}  // namespace nonagrid::io
