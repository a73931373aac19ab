#pragma once

#include <QFont>
#include <QImage>
#include <functional>
#include <string>
#include <vector>

#include "core/language/language.h"

class QPainter;

namespace attune::ui {

struct PaperStyle {
  double centimetres = 8;  // the width
  QString family;          // of the font; empty for the window's
  double points = 8;       // the size of all text
  Language language = Language::English;
  bool grey = false;
};

// The user's last choices.
PaperStyle rememberedStyle();
void rememberStyle(const PaperStyle& style);

struct Drawing;

// What a drawing is painted on. Its units are the screen's pixels at the window's font size, so
// lines() holds; the whole is then scaled until that font has the style's size.
class Sheet {
 public:
  using Open = std::function<QPaintDevice&(QSizeF inches)>;
  Sheet(const Drawing& drawing, const PaperStyle& style, Open open);

  int width() const;
  const QFont& font() const { return font_; }
  bool chosen(std::size_t choice) const;

  void begin(QPainter& painter, int height) const;  // once the height is known

 private:
  const Drawing& drawing_;
  double inches_;
  Open open_;
  QFont font_;
  double scale_ = 1;
};

// A figure as values, which outlive its widget.
struct Drawing {
  using Bytes = std::function<std::string()>;  // runs on another thread
  struct Choice {
    QString name;
    bool on = true;
  };

  QString name;                             // for its file
  std::function<void(const Sheet&)> paint;  // under the style's colours and language
  Bytes numbers;                            // the lines of a CSV file
  std::vector<Choice> choices;              // that the user may switch, such as a heatmap's rows
};

QImage imageOf(const Drawing& drawing, const PaperStyle& style, double dotsPerInch = 600);

// For "png", "svg", "pdf" or "csv". It is drawn at once, and what is slow is left to the result.
Drawing::Bytes fileOf(const Drawing& drawing, const PaperStyle& style, const QString& suffix);

}  // namespace attune::ui
