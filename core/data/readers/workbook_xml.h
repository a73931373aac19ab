#pragma once

#include <charconv>
#include <filesystem>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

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

struct CellRange {
  CellPosition first;
  CellPosition last;

  bool hasColumn(std::size_t column) const {
    return first.column <= column && column <= last.column;
  }
  // Whether it lies on both sides of that column's right edge.
  bool crosses(std::size_t column) const { return hasColumn(column) && column < last.column; }
};

// Such as A1:C7, $A$1:$C$7 or B2.
inline CellRange parseRange(std::string range) {
  std::erase(range, '$');
  return {parseReference(range), parseReference(localName(range))};
}

inline CellRange rangeOf(pugi::xml_node element) {
  return parseRange(element.attribute("ref").value());
}

// A link from one part of an xlsx file to another.
struct PartRelation {
  std::string id;
  std::string type;
  std::string path;
};

// Those of a part, or with "" those of the whole package. `file` names the zip in messages.
std::vector<PartRelation> relationsOfPart(std::string_view zip, const std::filesystem::path& part,
                                          const std::filesystem::path& file);

std::string mainPartOf(std::string_view zip, const std::filesystem::path& file);

}  // namespace attune
