#pragma once

namespace attune::ui {

// While one lives, theme() gives the light colours or greys, whatever the window wears.
class PaperColours {
 public:
  explicit PaperColours(bool grey);
  ~PaperColours();
  PaperColours(const PaperColours&) = delete;
  PaperColours& operator=(const PaperColours&) = delete;
};

bool onPaper();
bool inGrey();

}  // namespace attune::ui
