#pragma once

namespace attune::ui {

// While one lives, theme() gives the light colours, whatever the window wears.
class PaperColours {
 public:
  PaperColours();
  ~PaperColours();
  PaperColours(const PaperColours&) = delete;
  PaperColours& operator=(const PaperColours&) = delete;
};

}  // namespace attune::ui
