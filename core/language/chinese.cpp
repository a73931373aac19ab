#include "core/language/chinese.h"

#include <array>
#include <map>
#include <pugixml.hpp>

asm(".pushsection .rodata\n"
    "attuneChineseFile: .incbin \"" ATTUNE_CHINESE_FILE
    "\"\n"
    ".byte 0\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char attuneChineseFile[];

namespace attune {
namespace {

struct Catalog {
  Catalog() {
    document.load_string(attuneChineseFile);
    for (const auto context : document.child("TS").children("context")) {
      for (const auto message : context.children("message")) {
        const auto translation = message.child("translation");
        if (!translation.attribute("type").empty()) continue;  // unfinished
        const auto plural = translation.child("numerusform");  // Chinese has one form
        texts[{context.child_value("name"), message.child_value("source"),
               message.child_value("comment")}] = (plural ? plural : translation).child_value();
      }
    }
  }

  pugi::xml_document document;  // owns the strings
  std::map<std::array<std::string_view, 3>, const char*> texts;
};

}  // namespace

const char* inChinese(std::string_view context, std::string_view english,
                      std::string_view meaning) {
  // Never destroyed: a thread may still be translating while the program exits.
  static const auto* const catalog = new Catalog;
  const auto found = catalog->texts.find({context, english, meaning});
  return found != catalog->texts.end() ? found->second : nullptr;
}

}  // namespace attune
