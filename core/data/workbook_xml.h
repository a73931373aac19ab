#pragma once

#include <charconv>
#include <pugixml.hpp>
#include <string_view>

// Small helpers for the XML of spreadsheets.
namespace attune {

// Some writers give every name a prefix, as in <x:row>.
inline std::string_view localName(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

inline pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return localName(node.name()) == name; });
}

struct CellPosition {
  std::size_t column = 0;  // both from 1; 0 when the reference has none
  std::size_t row = 0;
};

inline CellPosition parseReference(std::string_view reference) {
  CellPosition position;
  std::size_t at = 0;
  for (; at < std::min<std::size_t>(reference.size(), 3); ++at) {
    if (reference[at] < 'A' || reference[at] > 'Z') break;
    position.column = position.column * 26 + (reference[at] - 'A' + 1);
  }
  std::from_chars(reference.begin() + at, reference.end(), position.row);
  return position;
}

}  // namespace attune
