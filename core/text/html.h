#pragma once

#include <string>
#include <string_view>

namespace attune {

// Turns each HTML tag into a space and decodes entities. Angle brackets around anything else, such
// as a book's title or "<3", stay.
std::string stripHtml(std::string_view text);

std::string_view htmlTagNames();  // that stripHtml knows, between spaces

std::string decodeEntities(std::string_view text);

std::string escapeHtml(std::string_view text);  // so that it stays text, on one line

}  // namespace attune
