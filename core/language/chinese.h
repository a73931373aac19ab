#pragma once

#include <string_view>

namespace attune {

// A text's entry in translations/attune_zh_CN.ts, or null. The file is part of the program, so that
// the window and the command line share it and neither needs Qt's tools to be built.
// `meaning` is tr()'s second argument, which tells equal texts of one context apart.
const char* inChinese(std::string_view context, std::string_view english,
                      std::string_view meaning = {});

}  // namespace attune
