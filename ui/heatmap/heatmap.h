#pragma once

#include <map>
#include <vector>

#include "core/explain/heat_scale.h"
#include "core/predict/predictor.h"
#include "ui/charts/figure.h"
#include "ui/heatmap/heat_drawing.h"
#include "ui/heatmap/heat_legend.h"

namespace attune::ui {

// A column for each token, wrapped like text. A row for each of the model's attentions, and under
// them a signed row for each attribution.
class Heatmap : public Figure {
  Q_OBJECT

 public:
  struct Row {
    QString name;
    std::vector<float> weights;  // NaN for a removed token, or while the row is awaited
    HeatScale scale;
    bool isSigned = false;
    QString meaning;  // in a few words
    QString help;
  };
  static constexpr auto attackRow = "attack";  // a row of shares that stands last

  Heatmap();

  // `removed` are tokens that the prediction went without, by the columns that they are to have.
  void setPrediction(const Prediction& prediction, const std::map<int, std::string>& removed = {});
  void setCaption(const Wording& title, const QString& towards = {});  // for exports

  void setCompact(bool compact);
  // Chinese characters are joined into words, unless the user has asked for them.
  static bool showsCharacters();
  QAction* charactersAction() const { return characters_; }  // visible where that matters
  void setClickable(bool clickable) { clickable_ = clickable; }

  const QStringList& tokens() const { return tokens_; }
  const std::vector<Row>& rows() const { return rows_; }
  HeatScales scales() const;
  QString rangeText(std::size_t row) const;  // "0.12–0.93", "0.49–0.51 flat", "±2.4"
  QRect cellRect(int token, int row) const;  // row -1 is the token itself
  QString tipAt(QPoint position) const;      // rich text

  QString title() const override;
  Drawing drawing() const override;
  int unwrappedWidth() const;
  void paintAt(QPainter& painter, int width) const;
  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 signals:
  void tokensClicked(int first, int count);  // among those that it was given, and the removed

 protected:
  bool isBlank() const override { return rows_.empty(); }
  QPoint buttonPlace() const override { return {}; }

  void addOwnActions(QMenu& menu) override;

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  static constexpr int bandGap = 8;
  static constexpr int padding = 10;

  void showColumns(const Prediction& prediction, const std::map<int, std::string>& removed);
  void click(int column);
  void addRow(const TokenWeights& given, bool isSigned);
  void measure();
  std::vector<QRect> layOut(int width) const;  // each token's box, above its cells
  int rowHeight() const;
  int bandHeight() const;
  QRect cellUnder(const QRect& box, int row) const;
  QRect columnRect(int token) const;
  int tokenAt(QPoint position) const;  // -1 for none
  QString describe(int token) const;
  void moveCursor(int token);
  void paintBands(QPainter& painter, const std::vector<QRect>& boxes, const QRect& wanted) const;
  void paintRowNames(QPainter& painter, const QRect& box) const;
  void paintColumn(QPainter& painter, int token, const QRect& box) const;

  HeatBlock shown_;
  QString towards_;
  QAction* characters_ = new QAction(tr("By characters"), this);
  std::vector<std::size_t> lengths_;  // of each column, in tokens
  QStringList tokens_;
  std::vector<bool> unknown_;
  std::vector<bool> removed_;
  std::vector<Row> rows_;
  bool compact_ = false;
  bool clickable_ = false;
  int cursor_ = 0;  // the token that the keys act on
  int hovered_ = -1;
  std::vector<int> widths_;
  int nameWidth_ = 0;
  int meaningWidth_ = 0;
  int gutter_ = 0;
  std::vector<QRect> boxes_;
};

// What the window calls a row of Prediction::attention or ::attribution.
QString rowTitle(const std::string& name);

}  // namespace attune::ui
