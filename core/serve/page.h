#pragma once

#include <string>

#include "core/language/language.h"

// The server's one page, which classifies as a person types. It holds nothing of the model.
namespace attune {

std::string servedPage(Language language);
std::string servedScript();

}  // namespace attune
