#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QStyle>
#include <QSvgRenderer>
#include <algorithm>
#include <cmath>

#include "ui/common/preferences.h"

namespace attune::ui {
namespace {

// clang-format off
const Theme light{
    .window = 0xf4f5f8, .surface = 0xffffff, .hover = 0xeef1f6,
    .border = 0xe3e6ec, .outline = 0xcfd5df,
    .text = 0x1c2330, .muted = 0x5f6a7d, .faint = 0xa0a8b6,
    .accent = 0x2f62d9, .accentHover = 0x2552bd, .accentSoft = 0xe5edfd, .onAccent = 0xffffff,
    .success = 0x0f7b4f, .successSoft = 0xe1f4ea, .warning = 0xa85a00, .warningSoft = 0xfdf1dc,
    .danger = 0xb42318, .dangerSoft = 0xfde9e7,
    .series = {0x2f6fd0, 0xe08600, 0x009e73, 0xc4619b, 0x45a9e0, 0xc8500a, 0x6f5bd0, 0x6b7280},
    .heat = {0xedf3fc, 0xa3c6ee, 0x3f7fd6, 0x11306e}};
const Theme dark{
    .window = 0x14171d, .surface = 0x1d2129, .hover = 0x272c37,
    .border = 0x2b313c, .outline = 0x3c4453,
    .text = 0xe5e8ee, .muted = 0x9aa4b5, .faint = 0x616b7c,
    .accent = 0x6c9cff, .accentHover = 0x88afff, .accentSoft = 0x24324f, .onAccent = 0x0e1626,
    .success = 0x54cf98, .successSoft = 0x18332a, .warning = 0xf0b35a, .warningSoft = 0x3a2f1a,
    .danger = 0xff8d82, .dangerSoft = 0x422322,
    .series = {0x6ca4ff, 0xf2a93b, 0x35c79d, 0xe08fbf, 0x8fd6f7, 0xf07f45, 0xa596f5, 0xaab2c0},
    .heat = {0x242d3e, 0x27518f, 0x5297e6, 0xd9ecff}};
const Theme greys{
    .window = 0xf6f6f6, .surface = 0xffffff, .hover = 0xeeeeee,
    .border = 0xdddddd, .outline = 0x888888,
    .text = Qt::black, .muted = Qt::black, .faint = 0x777777,
    .accent = 0x333333, .warning = 0x666666, .danger = Qt::black,
    .series = {Qt::black, 0x555555, Qt::black, 0x555555, Qt::black, 0x555555, Qt::black, 0x555555},
    .heat = {0xf6f6f6, 0xbbbbbb, 0x6e6e6e, 0x111111}};
// clang-format on

thread_local const Theme* paperTheme = nullptr;

bool isDark(const QPalette& palette) {
  return palette.color(QPalette::Window).lightness() < 128;
}

QByteArray resource(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette paletteOf(const Theme& colours) {
  QPalette palette(colours.surface, colours.window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, colours.text);
    palette.setColor(QPalette::Disabled, role, colours.faint);
  }
  palette.setColor(QPalette::Base, colours.surface);
  palette.setColor(QPalette::AlternateBase, colours.window);
  palette.setColor(QPalette::ToolTipBase, colours.surface);
  palette.setColor(QPalette::PlaceholderText, colours.muted);
  palette.setColor(QPalette::Highlight, colours.accent);
  palette.setColor(QPalette::HighlightedText, colours.onAccent);
  palette.setColor(QPalette::Link, colours.accent);
  palette.setColor(QPalette::Mid, colours.outline);
  palette.setColor(QPalette::Midlight, colours.border);
  return palette;
}

QString styleSheetOf(const Theme& colours, double pointSize) {
  auto sheet = QString::fromUtf8(resource(":/style.qss"));
  const auto fill = [&](const QString& name, const QString& value) {
    sheet.replace(QRegularExpression('@' + name + "\\b"), value);
  };
  // clang-format off
  const std::initializer_list<std::pair<const char*, QColor>> named{
      {"window", colours.window}, {"surface", colours.surface}, {"hover", colours.hover},
      {"border", colours.border}, {"outline", colours.outline}, {"text", colours.text},
      {"muted", colours.muted}, {"faint", colours.faint}, {"accent", colours.accent},
      {"accentHover", colours.accentHover}, {"accentSoft", colours.accentSoft},
      {"onAccent", colours.onAccent}, {"successSoft", colours.successSoft},
      {"success", colours.success}, {"danger", colours.danger},
      {"warningSoft", colours.warningSoft}, {"dangerSoft", colours.dangerSoft}};
  // clang-format on
  for (const auto& [name, colour] : named) fill(name, colour.name());
  fill("titleSize", QString::number(1.55 * pointSize) + "pt");
  fill("figureSize", QString::number(1.25 * pointSize) + "pt");
  return sheet;
}

class TintedIcon : public QIconEngine {
 public:
  TintedIcon(const QString& name, QColor Theme::* colour)
      : svg_(resource(":/icons/" + name + ".svg")), colour_(colour) {}

  QIconEngine* clone() const override { return new TintedIcon(*this); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    auto colour = theme().*colour_;
    if (state == QIcon::On && colour_ == &Theme::muted) colour = theme().accent;
    if (mode == QIcon::Disabled) colour = theme().faint;
    QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1()))
        .render(painter, rect);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap result(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    paint(&painter, result.rect(), mode, state);
    return result;
  }

 private:
  QByteArray svg_;
  QColor Theme::* colour_;
};

}  // namespace

QColor Theme::heatColour(double share) const {
  return colourAlong(heat, share);
}

QColor colourAlong(std::span<const QColor> stops, double share) {
  const double position = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
  const auto stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  const auto mix = [&](float (QColor::*channel)() const) {
    return std::lerp((stops[stop].*channel)(), (stops[stop + 1].*channel)(),
                     static_cast<float>(position - stop));
  };
  return QColor::fromRgbF(mix(&QColor::redF), mix(&QColor::greenF), mix(&QColor::blueF));
}

PaperColours::PaperColours(bool grey) {
  paperTheme = grey ? &greys : &light;
}

PaperColours::~PaperColours() {
  paperTheme = nullptr;
}

bool onPaper() {
  return paperTheme != nullptr;
}

bool inGrey() {
  return paperTheme == &greys;
}

const Theme& theme() {
  if (onPaper()) return *paperTheme;
  return isDark(QApplication::palette()) ? dark : light;
}

Appearance appearance() {
  const auto name = preferences().value("view/theme").toString();
  if (name == "light") return Appearance::Light;
  return name == "dark" ? Appearance::Dark : Appearance::System;
}

void setAppearance(Appearance appearance) {
  static constexpr std::array names{"system", "light", "dark"};
  preferences().setValue("view/theme", names.at(static_cast<std::size_t>(appearance)));
  applyTheme();
}

double textZoom() {
  return std::clamp(preferences().value("view/zoom", 1).toDouble(), 0.7, 2.5);
}

void setTextZoom(double zoom) {
  preferences().setValue("view/zoom", zoom);
  applyTheme();
}

void applyTheme() {
  // What the desktop asked for, before the first call replaced it.
  static const bool systemIsDark = isDark(QApplication::palette());
  static const QFont systemFont = QApplication::font();
  [[maybe_unused]] static const auto* const style = QApplication::setStyle("Fusion");

  const bool useDark =
      appearance() == Appearance::System ? systemIsDark : appearance() == Appearance::Dark;
  const auto& colours = useDark ? dark : light;
  auto font = systemFont;
  const QFontInfo actual(systemFont);  // "Sans Serif" is an alias, which any real family would beat
  // Unasked, fontconfig may take Chinese from a brush font, which is faint and has no bold.
  font.setFamilies({actual.family(), "Noto Sans CJK SC", "WenQuanYi Micro Hei"});
  const auto size = actual.pointSizeF();  // negative without a display
  if (size > 0) font.setPointSizeF(size * textZoom());
  qApp->setStyleSheet({});  // a style sheet holds on to the old font and palette
  QApplication::setFont(font);
  QApplication::setPalette(paletteOf(colours));
  qApp->setStyleSheet(styleSheetOf(colours, font.pointSizeF()));
}

QIcon icon(const QString& name, QColor Theme::* colour) {
  return QIcon(new TintedIcon(name, colour));
}

int lines(double count) {
  return qRound(count * QFontMetrics(QApplication::font()).height());
}

}  // namespace attune::ui
