#pragma once

#include <QColor>
#include <QIcon>
#include <array>
#include <span>

namespace attune::ui {

struct Theme {
  QColor window, surface, hover;
  QColor border, outline;  // of cards, and of controls
  QColor text, muted, faint;
  QColor accent, accentHover, accentSoft, onAccent;
  QColor success, successSoft, warning, warningSoft, danger, dangerSoft;
  std::array<QColor, 8> series;  // after Okabe and Ito: distinct under colour blindness
  std::array<QColor, 4> heat;    // one hue, in order of lightness, which everyone can read

  QColor seriesColour(int index) const { return series.at(index % series.size()); }
  QColor heatColour(double share) const;  // from 0 to 1
};

// The colours that go with the application's palette. Read them when painting: they change.
const Theme& theme();

// The colour at a share from 0 to 1 of the way through evenly spaced stops.
QColor colourAlong(std::span<const QColor> stops, double share);

// While one lives, theme() gives the light colours or greys, whatever the window wears.
class PaperColours {
 public:
  explicit PaperColours(bool grey);
  ~PaperColours();
  Q_DISABLE_COPY(PaperColours)
};

bool onPaper();
bool inGrey();

enum class Appearance { System, Light, Dark };

// The user's choices. Each setter remembers its value, and applies it.
Appearance appearance();
void setAppearance(Appearance appearance);
double textZoom();  // times the system's font
void setTextZoom(double zoom);

// Sets the application's palette, style sheet and font.
void applyTheme();

// An icon of resources/icons, drawn in the theme's colours.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::text);

// A length that grows with the font: `count` lines of text.
int lines(double count);

}  // namespace attune::ui
