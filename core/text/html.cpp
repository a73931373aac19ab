#include "core/text/html.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <span>

#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kLongestTag = 1000;
constexpr std::size_t kLongestEntity = 10;

constexpr std::string_view kTags =
    " a abbr article b big blockquote body br center cite code dd del div dl dt em font h1 h2 h3 "
    "h4 h5 h6 head hr html i iframe img ins li mark meta ol p pre q s section small span spoiler "
    "strike strong sub sup table tbody td th thead title tr tt u ul wbr ";

// U+00A0 to U+00FF, in order.
constexpr std::string_view kLatinEntities =
    " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
    "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
    "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
    "ucirc uuml yacute thorn yuml ";

constexpr std::pair<std::string_view, char32_t> kOtherEntities[] = {
    {"amp", U'&'},   {"lt", U'<'},    {"gt", U'>'},     {"quot", U'"'},   {"apos", U'\''},
    {"lsquo", U'‘'}, {"rsquo", U'’'}, {"ldquo", U'“'},  {"rdquo", U'”'},  {"ndash", U'–'},
    {"mdash", U'—'}, {"bull", U'•'},  {"hellip", U'…'}, {"hearts", U'♥'}, {"euro", U'€'},
    {"trade", U'™'}, {"larr", U'←'},  {"rarr", U'→'},   {"ensp", U' '},   {"emsp", U' '}};

// The character that stands between & and ;, or 0 if there is none.
char32_t entityValue(std::string_view name) {
  if (name.starts_with('#')) {
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(hex ? 2 : 1);
    std::uint32_t code = 0;
    const auto end = std::from_chars(name.begin(), name.end(), code, hex ? 16 : 10).ptr;
    const bool valid = end == name.end() && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return valid ? code : 0;
  }
  for (const auto& [known, code] : kOtherEntities) {
    if (known == name) return code;
  }
  if (name.find(' ') != std::string_view::npos) return 0;
  const auto at = kLatinEntities.find(' ' + std::string(name) + ' ');
  if (at == std::string_view::npos) return 0;
  return 0xA0 + std::ranges::count(kLatinEntities.substr(0, at), ' ');
}

// The length of the tag or comment that starts the text, or 0.
std::size_t tagLength(std::string_view text) {
  text = text.substr(0, kLongestTag);
  const auto end = text.find_first_of("<>", 1);
  if (end == std::string_view::npos || text[end] != '>') return 0;
  auto inside = text.substr(1, end - 1);
  if (inside.starts_with("!--") && inside.ends_with("--")) return end + 1;
  if (inside.starts_with('/')) inside.remove_prefix(1);
  const auto nameEnd = std::min(inside.find_first_of(" /\t\n"), inside.size());
  const auto rest = trim(inside.substr(nameEnd));
  // Attributes have values, which tells <a href="x"> from <a good book>.
  if (!rest.empty() && rest != "/" && rest.find('=') == std::string_view::npos) return 0;
  const auto name = ' ' + comparisonKey(inside.substr(0, nameEnd)) + ' ';
  return kTags.find(name) != std::string_view::npos ? end + 1 : 0;
}

}  // namespace

std::string_view htmlTagNames() {
  return kTags;
}

std::string decodeEntities(std::string_view text) {
  std::string result;
  for (auto at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
    result += text.substr(0, at);
    text.remove_prefix(at + 1);
    const auto end = text.substr(0, kLongestEntity).find(';');
    const char32_t code = end == std::string_view::npos ? 0 : entityValue(text.substr(0, end));
    appendCharacter(result, code != 0 ? code : U'&');
    if (code != 0) text.remove_prefix(end + 1);
  }
  return result += text;
}

std::string stripHtml(std::string_view text) {
  std::string result;
  for (auto at = text.find('<'); at != std::string_view::npos; at = text.find('<')) {
    result += text.substr(0, at);
    const auto length = tagLength(text.substr(at));
    result += length > 0 ? ' ' : '<';
    text.remove_prefix(at + std::max<std::size_t>(length, 1));
  }
  return decodeEntities(result += text);
}

std::string escapeHtml(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (std::string_view("<>&\"'").find(letter) != std::string_view::npos) {
      result += "&#" + std::to_string(static_cast<int>(letter)) + ';';
    } else {
      result += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return result;
}

}  // namespace attune
