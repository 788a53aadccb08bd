// Reading an SVG back with an XML parser.
#pragma once

#include <gtest/gtest.h>

#include <pugixml.hpp>
#include <string>
#include <vector>

namespace nonagrid::test {

class ParsedSvg {
 public:
  explicit ParsedSvg(const std::string& svg) { EXPECT_TRUE(document_.load_string(svg.c_str())); }

  pugi::xml_node root() const { return document_.child("svg"); }

  // The elements of one CSS class, without its prefix.
  std::vector<pugi::xml_node> parts(const std::string& name) const {
    std::vector<pugi::xml_node> nodes;
    for (const auto& found : document_.select_nodes(("//g[@class='ng-" + name + "']/*").c_str())) {
      nodes.push_back(found.node());
    }
    return nodes;
  }

  std::vector<std::string> texts(const std::string& name) const {
    std::vector<std::string> all;
    for (const pugi::xml_node node : parts(name)) all.emplace_back(node.child_value());
    return all;
  }

  std::string prose(const std::string& name) const {
    std::string joined;
    for (const std::string& text : texts(name)) joined += (joined.empty() ? "" : " ") + text;
    return joined;
  }

 private:
  pugi::xml_document document_;
};

}  // namespace nonagrid::test
