#include "ui/heatmap/heatmap.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollArea>
#include <QToolTip>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/explain/word_columns.h"
#include "core/text/chinese_words.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

const auto* const charactersKey = "heatmap/characters";

// In a few words, and in full.
std::pair<QString, QString> meaningOf(const std::string& row) {
  if (row == "α")
    return {Heatmap::tr("context and topic"),
            Heatmap::tr(
                "How much the model takes of this word in its context, given the text's topics.")};
  if (row == "β")
    return {
        Heatmap::tr("context alone"),
        Heatmap::tr("How much the model takes of this word in its context, whatever the topics.")};
  if (row == "α+β")
    return {Heatmap::tr("both"), Heatmap::tr("The weight with which the word's context counts.")};
  if (row == "γ")
    return {
        Heatmap::tr("word and topic"),
        Heatmap::tr("How much the model takes of this word by itself, given the text's topics.")};
  if (row == "attention")
    return {Heatmap::tr("its share"), Heatmap::tr("This word's share of what the model reads.")};
  if (row == "leave_one_out")
    return {Heatmap::tr("fall without it"),
            Heatmap::tr("How much the log-odds of the answer fall when this token is left out.")};
  if (row == "integrated_gradients")
    return {Heatmap::tr("part in the answer"),
            Heatmap::tr("Integrated gradients: this token's part in the network's log-odds.")};
  if (row == Heatmap::attackRow)
    return {Heatmap::tr("where it pushes"), Heatmap::tr("This token's share of the perturbation.")};
  return {};
}

}  // namespace

QString rowTitle(const std::string& name) {
  if (name == "leave_one_out") return Heatmap::tr("Left out");
  if (name == "integrated_gradients") return Heatmap::tr("Gradients");
  if (name == "attention") return Heatmap::tr("attention");
  return name == Heatmap::attackRow ? Heatmap::tr("Attack") : qs(name);
}

Heatmap::Heatmap() {
  QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  setMouseTracking(true);
  setAccessibleName(tr("Attention heatmap"));
  characters_->setObjectName("byCharacters");
  characters_->setCheckable(true);
  characters_->setVisible(false);
  connect(characters_, &QAction::triggered, this, [this](bool on) {
    preferences().setValue(charactersKey, on);
    const auto given = shown_;
    setPrediction(given.prediction, given.removed);
  });
}

bool Heatmap::showsCharacters() {
  return preferences().value(charactersKey).toBool();
}

void Heatmap::addOwnActions(QMenu& menu) {
  menu.addAction(characters_);
}

void Heatmap::setPrediction(const Prediction& prediction,
                            const std::map<int, std::string>& removed) {
  shown_.prediction = {.tokens = prediction.tokens,
                       .unknown = prediction.unknown,
                       .attention = prediction.attention,
                       .attribution = prediction.attribution};
  shown_.removed = removed;
  // A word is taken out whole or not at all, so the runs between removed tokens are split apart.
  std::vector<std::string> all = prediction.tokens;
  for (const auto& [place, token] : removed)
    all.insert(all.begin() + std::min<std::ptrdiff_t>(place, std::ssize(all)), token);
  lengths_.clear();
  std::vector<std::size_t> keptLengths;
  std::map<int, std::string> removedWords;
  for (int place = 0; place < std::ssize(all);) {
    const bool isRemoved = removed.contains(place);
    int end = place;
    while (end < std::ssize(all) && removed.contains(end) == isRemoved) ++end;
    for (const auto length : wordLengths(std::span(all).subspan(place, end - place))) {
      for (std::size_t i = 0; i < length; ++i, ++place) {
        if (isRemoved) removedWords[static_cast<int>(lengths_.size())] += all[place];
      }
      if (!isRemoved) keptLengths.push_back(length);
      lengths_.push_back(length);
    }
  }
  const bool hasWords = lengths_.size() < all.size();
  characters_->setVisible(hasWords);
  characters_->setChecked(hasWords && showsCharacters());
  if (hasWords && !characters_->isChecked()) {
    showColumns(inWords(shown_.prediction, keptLengths), removedWords);
  } else {
    lengths_.assign(all.size(), 1);
    showColumns(prediction, removed);
  }
}

void Heatmap::click(int column) {
  emit tokensClicked(static_cast<int>(std::reduce(lengths_.begin(), lengths_.begin() + column)),
                     static_cast<int>(lengths_.at(column)));
}

void Heatmap::showColumns(const Prediction& prediction, const std::map<int, std::string>& removed) {
  tokens_.clear();
  for (const auto& token : prediction.tokens) tokens_ << qs(token);
  unknown_ = prediction.unknown;
  unknown_.resize(tokens_.size());
  removed_.assign(tokens_.size(), false);
  for (const auto& [column, token] : removed) {
    const auto place = std::min<qsizetype>(column, tokens_.size());
    tokens_.insert(place, qs(token));
    unknown_.insert(unknown_.begin() + place, false);
    removed_.insert(removed_.begin() + place, true);
  }
  rows_.clear();
  for (const auto& row : prediction.attention) {
    if (row.name != attackRow) addRow(row, false);
  }
  for (const auto& row : prediction.attribution) addRow(row, true);
  for (const auto& row : prediction.attention) {
    if (row.name == attackRow) addRow(row, false);
  }
  QStringList spoken;
  for (const auto& row : rows_) {
    const auto top = std::ranges::find(row.weights, row.scale.high) - row.weights.begin();
    spoken << (row.scale.flat ? tr("%1 is flat.").arg(row.name)
                              : tr("%1 is highest on %2.").arg(row.name, tokens_.value(top)));
  }
  setAccessibleDescription(spoken.join(' '));
  if (cursor_ >= tokens_.size()) cursor_ = 0;
  if (hovered_ >= tokens_.size()) hovered_ = -1;
  measure();
}

void Heatmap::addRow(const TokenWeights& given, bool isSigned) {
  const auto& weights = given.weights;
  if (weights.empty() || std::ssize(weights) != std::ranges::count(removed_, false)) return;
  Row row{rowTitle(given.name), weights, isSigned ? scaleSignedRow(weights) : scaleRow(weights),
          isSigned};
  std::tie(row.meaning, row.help) = meaningOf(given.name);
  if (std::isnan(weights.front())) row.scale.flat = false;
  for (int column = 0; column < tokens_.size(); ++column) {
    if (!removed_[column]) continue;
    for (auto* values : {&row.weights, &row.scale.shares}) {
      if (!values->empty()) values->insert(values->begin() + column, NAN);
    }
  }
  rows_.push_back(std::move(row));
}

void Heatmap::setCaption(const Wording& title, const QString& towards) {
  shown_.caption = title;
  towards_ = towards;
}

QString Heatmap::title() const {
  return shown_.caption.isEmpty() ? tr("Attention") : QString(shown_.caption);
}

void Heatmap::setCompact(bool compact) {
  compact_ = compact;
  measure();
}

QString Heatmap::rangeText(std::size_t row) const {
  const auto& scale = rows_.at(row).scale;
  if (scale.shares.empty() && !scale.flat) return "…";
  const float largest = std::max(std::abs(scale.low), std::abs(scale.high));
  const auto number = [largest](float weight) {
    return QString::number(weight, 'f', largest >= 0.1F ? 2 : largest >= 0.01F ? 3 : 4);
  };
  auto range = number(scale.low);
  if (!scale.shares.empty()) {
    range = rows_[row].isSigned ? "±" + number(largest) : range + "–" + number(scale.high);
  }
  return scale.flat ? tr("%1 flat").arg(range) : range;
}

void Heatmap::measure() {
  const auto metrics = fontMetrics();
  widths_.clear();
  for (const auto& token : tokens_) {
    widths_.push_back(std::clamp(metrics.horizontalAdvance(token) + (onPaper() ? 4 : padding),
                                 rowHeight() + (onPaper() ? 0 : 6), lines(16)));
  }
  nameWidth_ = 0;
  for (const auto& row : rows_) {
    nameWidth_ = std::max(nameWidth_, metrics.horizontalAdvance(row.name) + padding);
  }
  // Room for the longest range, so that columns stay put while the weights change.
  const QFontMetrics small(rangeFont(font()));
  int rangeWidth = std::max(small.horizontalAdvance(tr("%1 flat").arg("0.00–0.00")),
                            small.horizontalAdvance("0.0000–0.0000"));
  meaningWidth_ = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (const auto& meaning = rows_[row].meaning; !meaning.isEmpty())
      meaningWidth_ = std::max(meaningWidth_, small.horizontalAdvance(meaning) + padding);
    rangeWidth = std::max(rangeWidth, small.horizontalAdvance(rangeText(row)));
  }
  // Paper is narrow, so there the ranges stand once, beneath.
  gutter_ = rows_.empty() ? 0 : nameWidth_ + (onPaper() ? 0 : meaningWidth_ + rangeWidth + padding);
  boxes_ = layOut(width());
  placeButton();
  updateGeometry();
  update();
}

int Heatmap::rowHeight() const {
  return qRound(fontMetrics().height() * (compact_ ? 0.95 : 1.45));
}

int Heatmap::bandHeight() const {
  return fontMetrics().height() + 4 + static_cast<int>(rows_.size()) * rowHeight();
}

std::vector<QRect> Heatmap::layOut(int width) const {
  std::vector<QRect> boxes;
  QPoint next(gutter_, 0);
  for (int length : widths_) {
    length = std::min(length, std::max(width - gutter_, lines(2)));
    if (next.x() > gutter_ && next.x() + length > width) {
      next = {gutter_, next.y() + bandHeight() + bandGap};
    }
    boxes.emplace_back(next, QSize(length, fontMetrics().height() + 4));
    next.rx() += length;
  }
  return boxes;
}

int Heatmap::heightForWidth(int width) const {
  return tokens_.isEmpty() ? 0 : layOut(width).back().top() + bandHeight();
}

int Heatmap::unwrappedWidth() const {
  return std::accumulate(widths_.begin(), widths_.end(), gutter_);
}

QSize Heatmap::sizeHint() const {
  return {lines(20), tokens_.isEmpty() ? 0 : bandHeight()};
}

QSize Heatmap::minimumSizeHint() const {
  return {gutter_ + lines(4), sizeHint().height()};
}

QRect Heatmap::cellUnder(const QRect& box, int row) const {
  return {box.left(), box.bottom() + 1 + row * rowHeight(), box.width(), rowHeight()};
}

QRect Heatmap::cellRect(int token, int row) const {
  return row < 0 ? boxes_.at(token) : cellUnder(boxes_.at(token), row);
}

QRect Heatmap::columnRect(int token) const {
  return {boxes_.at(token).topLeft(), QSize(boxes_[token].width(), bandHeight())};
}

int Heatmap::tokenAt(QPoint position) const {
  for (int token = 0; token < tokens_.size(); ++token) {
    if (columnRect(token).contains(position)) return token;
  }
  return -1;
}

QString Heatmap::describe(int token) const {
  auto tip = "<b>" + tokens_[token].left(200).toHtmlEscaped() + "</b>";
  if (removed_[token]) return tip + ' ' + tr("is taken out. Click to put it back.");
  if (unknown_[token]) tip += ' ' + tr("is not in the vocabulary");
  tip += "<table style='white-space:pre'>";
  for (const auto& row : rows_) {
    if (std::isnan(row.weights[token])) continue;
    tip += QString("<tr><td>%1 </td><td>%2</td><td style='color:%3'> %4</td></tr>")
               .arg(row.name.toHtmlEscaped(), QString::number(row.weights[token], 'g', 4),
                    theme().muted.name(), row.scale.flat ? tr("flat row") : QString());
  }
  return tip + "</table>" + (clickable_ ? tr("Click to take it out.") : QString());
}

QString Heatmap::tipAt(QPoint position) const {
  if (const int token = tokenAt(position); token >= 0) return describe(token);
  const int below = position.y() % (bandHeight() + bandGap) - fontMetrics().height() - 4;
  const auto row = static_cast<std::size_t>(below / rowHeight());
  const bool onName = position.x() < gutter_ && below >= 0 && row < rows_.size();
  return onName ? plainTip(rows_[row].help) : QString();
}

bool Heatmap::event(QEvent* event) {
  const auto* mouse = static_cast<QMouseEvent*>(event);
  const auto hover = [this](int token) {
    if (!clickable_ || std::exchange(hovered_, token) == token) return;
    setCursor(token < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
  };
  if (event->type() == QEvent::MouseMove) {
    QToolTip::showText(mouse->globalPosition().toPoint(), tipAt(mouse->position().toPoint()), this);
    hover(tokenAt(mouse->position().toPoint()));
  } else if (event->type() == QEvent::Leave) {
    hover(-1);
  } else if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
    if (const int token = tokenAt(mouse->position().toPoint()); clickable_ && token >= 0) {
      cursor_ = token;
      click(token);
    }
    return true;
  } else if (event->type() == QEvent::Resize) {
    boxes_ = layOut(width());
  } else if (event->type() == QEvent::FontChange) {
    measure();
  }
  return Figure::event(event);
}

void Heatmap::moveCursor(int token) {
  cursor_ = std::clamp(token, 0, static_cast<int>(tokens_.size()) - 1);
  window()->setAttribute(Qt::WA_KeyboardFocusChange);
  const auto column = columnRect(cursor_);
  for (auto* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
    auto* area = qobject_cast<QScrollArea*>(outer);
    if (area == nullptr) continue;
    const auto middle = mapTo(area->widget(), column.center());
    area->ensureVisible(middle.x(), middle.y(), 0, column.height() / 2 + 1);
    break;
  }
  QToolTip::showText(mapToGlobal(column.bottomLeft()), describe(cursor_), this);
  QStringList spoken{tokens_[cursor_]};
  for (const auto& row : rows_) {
    if (!removed_[cursor_]) spoken << tr("%1 %2").arg(row.name, numberText(row.weights[cursor_]));
  }
  setAccessibleDescription(spoken.join(", "));
  update();
}

void Heatmap::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool acts = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Delete;
  if (tokens_.isEmpty()) {
    event->ignore();
  } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
    moveCursor(cursor_ + (key == Qt::Key_Left ? -1 : 1));
  } else if (key == Qt::Key_Home || key == Qt::Key_End) {
    moveCursor(key == Qt::Key_Home ? 0 : static_cast<int>(tokens_.size()));
  } else if (acts && clickable_) {
    click(cursor_);
  } else {
    Figure::keyPressEvent(event);
  }
}

}  // namespace attune::ui
