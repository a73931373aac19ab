#pragma once

#include <QTimer>
#include <optional>

#include "ui/charts/chart_content.h"
#include "ui/charts/figure.h"

class QCustomPlot;

namespace attune::ui {

class ChartOverlay;

// Curves that may still be growing. The wheel zooms, a drag pans, a double click shows everything
// again, and hovering gives the values. y always fits what is in view.
class Chart : public Figure {
  Q_OBJECT

 public:
  struct Span {
    double from = 0;
    double to = 1;
    bool operator==(const Span&) const = default;
  };

  Chart();

  const ChartContent& content() const { return content_; }
  ChartContent& edit();  // the change is drawn soon after, together with any others

  std::optional<Span> view() const { return view_; }  // empty while everything is shown
  void setView(std::optional<Span> view);

  void offerPicking() { picks_ = true; }  // a click or a drag then emits `picked`, and does not pan

  void redraw();                    // at once
  QString readout(double x) const;  // the rich text that hovering at x shows

  QString title() const override;
  Drawing drawing() const override;
  static Drawing drawingOf(const ChartContent& content, std::optional<Span> view = {});
  QSize sizeHint() const override { return {lines(24), lines(12)}; }
  QSize minimumSizeHint() const override { return {lines(9), lines(6)}; }

 signals:
  void viewChanged();
  void picked(double x);
  void clicked(double x);  // without a drag

 protected:
  bool isBlank() const override;
  void addOwnActions(QMenu& menu) override;

  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  Span wholeSpan() const;
  void zoom(double factor, double centre);
  void pan(double distance);
  void hover(std::optional<QPoint> position);
  QString xText(double x) const;
  void styleAxes();
  void styleXTicks();
  void fillGraphs(Span span);
  void paintPaper(const Sheet& sheet);

  ChartContent content_;
  QCustomPlot* plot_;
  ChartOverlay* overlay_;
  QTimer redrawTimer_;
  std::optional<Span> view_;
  std::optional<int> dragFrom_;
  std::optional<int> pressedAt_;
  bool picks_ = false;
};

}  // namespace attune::ui
