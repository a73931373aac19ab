#pragma once

#include <optional>

#include "core/language/language.h"

namespace attune::ui {

// The choice in the View menu, which is remembered. Empty follows the locale.
std::optional<Language> chosenLanguage();
void chooseLanguage(std::optional<Language> language);

// Gives the user's language to the core, to Qt's own dialogs, and to widgets made from now on.
void installLanguage();
Language installedLanguage();

// While one lives, tr() and the core speak this language on the calling thread.
class ExportLanguage {
 public:
  explicit ExportLanguage(Language language);
  ~ExportLanguage();
  ExportLanguage(const ExportLanguage&) = delete;
  ExportLanguage& operator=(const ExportLanguage&) = delete;

 private:
  LanguageScope ofCore_;
};

// The event loop ends with this when the window is to be closed, and made anew in another language.
inline constexpr int restartStatus = 1000;

}  // namespace attune::ui
