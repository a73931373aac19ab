#include "ui/charts/drawing.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <algorithm>
#include <cmath>

#include "core/io/csv_line.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/shell/language.h"

namespace attune::ui {
namespace {

constexpr int sheetMargin = 2;
constexpr double centimetresPerInch = 2.54;
constexpr double pointsPerInch = 72;
constexpr double mostPixels = 40e6;

// Fonts are sized by a device's resolution, so every device claims the screen's.
int screenDpi() {
  return QImage(1, 1, QImage::Format_RGB32).logicalDpiX();
}

void draw(const Drawing& drawing, const PaperStyle& style, Sheet::Open open) {
  const PaperColours colours(style.grey);
  const ExportLanguage language(style.language);
  drawing.paint(Sheet(drawing, style, std::move(open)));
}

}  // namespace

PaperStyle rememberedStyle() {
  const PaperStyle usual;
  const auto stored = [](const char* key, const QVariant& fallback = {}) {
    return preferences().value(QString("paper/") + key, fallback);
  };
  return {std::clamp(stored("centimetres", usual.centimetres).toDouble(), 5.0, 50.0),
          stored("font").toString(),
          std::clamp(stored("points", usual.points).toDouble(), 7.0, 24.0),
          languageNamed(stored("language").toString().toStdString()).value_or(installedLanguage()),
          stored("grey").toBool()};
}

void rememberStyle(const PaperStyle& style) {
  preferences().setValue("paper/centimetres", style.centimetres);
  preferences().setValue("paper/font", style.family);
  preferences().setValue("paper/points", style.points);
  preferences().setValue("paper/language",
                         style.language == installedLanguage() ? "window" : codeOf(style.language));
  preferences().setValue("paper/grey", style.grey);
}

Sheet::Sheet(const Drawing& drawing, const PaperStyle& style, Open open)
    : drawing_(drawing),
      inches_(style.centimetres / centimetresPerInch),
      open_(std::move(open)),
      font_(QApplication::font()) {
  // Qt rounds a font to whole pixels, and hinting would change its widths with the scale.
  font_.setPointSizeF(QFontInfo(font_).pixelSize() * pointsPerInch / screenDpi());
  font_.setHintingPreference(QFont::PreferNoHinting);
  font_.setStyleStrategy(QFont::NoSubpixelAntialias);
  if (!style.family.isEmpty()) font_.setFamilies(QStringList{style.family} + font_.families());
  scale_ = style.points / font_.pointSizeF();
}

int Sheet::width() const {
  return static_cast<int>(inches_ * screenDpi() / scale_) - 2 * sheetMargin;
}

bool Sheet::chosen(std::size_t choice) const {
  return drawing_.choices.at(choice).on;
}

void Sheet::begin(QPainter& painter, int height) const {
  const QSizeF inches(inches_, (height + 2 * sheetMargin) * scale_ / screenDpi());
  painter.begin(&open_(inches));
  painter.fillRect(QRectF({}, inches * screenDpi()).adjusted(0, 0, 1, 1), theme().surface);
  painter.scale(scale_, scale_);
  painter.translate(sheetMargin, sheetMargin);
  painter.setFont(font_);
  painter.setPen(theme().text);
}

QImage imageOf(const Drawing& drawing, const PaperStyle& style, double dotsPerInch) {
  QImage picture;
  draw(drawing, style, [&](QSizeF inches) -> QPaintDevice& {
    dotsPerInch = std::min(dotsPerInch, std::sqrt(mostPixels / inches.width() / inches.height()));
    picture = QImage((inches * dotsPerInch).toSize(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(dotsPerInch / screenDpi());
    picture.fill(Qt::white);
    return picture;
  });
  picture.setDevicePixelRatio(1);
  picture.setDotsPerMeterX(qRound(dotsPerInch * 100 / centimetresPerInch));
  picture.setDotsPerMeterY(picture.dotsPerMeterX());
  return picture;
}

Drawing::Bytes fileOf(const Drawing& drawing, const PaperStyle& style, const QString& suffix) {
  if (suffix == "csv") {
    return [rows = drawing.numbers] { return std::string(csvByteOrderMark) + rows(); };
  }
  if (suffix != "svg" && suffix != "pdf") {
    return [picture = imageOf(drawing, style)] {
      QBuffer png;
      picture.save(&png, "PNG");
      return png.data().toStdString();
    };
  }
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (suffix == "svg") {
    QSvgGenerator svg;
    draw(drawing, style, [&](QSizeF inches) -> QPaintDevice& {
      svg.setOutputDevice(&bytes);
      svg.setResolution(screenDpi());
      svg.setSize((inches * screenDpi()).toSize());
      svg.setViewBox(QRect({}, svg.size()));
      return svg;
    });
  } else {
    QPdfWriter pdf(&bytes);
    draw(drawing, style, [&](QSizeF inches) -> QPaintDevice& {
      pdf.setTitle(drawing.name);
      pdf.setResolution(screenDpi());
      pdf.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
      pdf.setPageMargins({});
      return pdf;
    });
  }
  return [data = bytes.data()] { return data.toStdString(); };
}

}  // namespace attune::ui
