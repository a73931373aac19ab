#include "ui/train/training_charts.h"

#include "ui/charts/chart.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"

namespace attune::ui {

namespace {

const auto* const viewKey = "train/charts";

}  // namespace

TrainingCharts::TrainingCharts() {
  setLayout(vbox({}));
  views_->setAccessibleName(tr("Charts"));
  views_->setDrawBase(false);
  views_->setUsesScrollButtons(false);
  for (const auto& title : {tr("Accuracy and loss"), tr("Topics"), tr("All")})
    views_->addTab(title);
  views_->setCurrentIndex(preferences().value(viewKey).toInt());
  connect(views_, &QTabBar::currentChanged, this, [this](int id) {
    preferences().setValue(viewKey, id);
    showView();
  });
}

void TrainingCharts::showView() {
  const bool hasMore = charts_.size() > 2;
  views_->setVisible(hasMore);
  views_->setTabText(1, labelChoice_ != nullptr ? tr("Labels and topics") : tr("Topics"));
  rows_[0]->setVisible(!hasMore || views_->currentIndex() != 1);
  rows_[1]->setVisible(hasMore && views_->currentIndex() != 0);
}

Chart* TrainingCharts::addChart(const Wording& title) {
  auto* chart = new Chart;
  chart->edit() = {
      .title = title, .xName = [] { return tr("epoch"); }, .placeholder = tr("No values yet")};
  connect(chart, &Chart::viewChanged, this, [this, chart] {
    for (auto* other : charts_) other->setView(chart->view());
  });
  connect(chart, &Chart::clicked, this, &TrainingCharts::clicked);
  charts_.push_back(chart);
  return chart;
}

void TrainingCharts::addCurve(Places& places, const std::string& key, Chart* chart, Curve curve) {
  places[key] = {chart, chart->content().curves.size()};
  chart->edit().curves.push_back(std::move(curve));
}

// One label's precision, recall and F1 show at a time.
void TrainingCharts::addLabelChart(const std::vector<std::string>& labels) {
  auto* chart = addChart({});
  chart->edit().percent = true;
  labelChoice_ = withName("chartedLabel", makeComboBox(tr("The label to chart")));
  const std::array<std::pair<const char*, Wording>, 3> measures{
      {{"f1.", [] { return tr("F1"); }},
       {"precision.", [] { return tr("precision"); }},
       {"recall.", [] { return tr("recall"); }}}};
  for (const auto& label : labels) {
    labelChoice_->addItem(qs(label));
    for (int colour = 0; const auto& [key, name] : measures)
      addCurve(validation_, key + label, chart, {name, colour++, Curve::Kind::Points});
  }
  const auto show = [chart, choice = labelChoice_](int chosen) {
    chart->edit().title = [label = choice->itemText(chosen)] {
      return tr("%1, validation").arg(label);
    };
    for (int index = 0; auto& curve : chart->edit().curves) curve.hidden = index++ / 3 != chosen;
  };
  connect(labelChoice_, &QComboBox::currentIndexChanged, chart, show);
  show(0);
}

void TrainingCharts::reset(const ModelInfo& model, Target target,
                           const std::vector<std::string>& classes) {
  target_ = target;
  const bool multiLabel = target.isMultiLabel();
  labelChoice_ = nullptr;
  delete grid_;
  charts_.clear();
  training_.clear();
  validation_.clear();
  control_.clear();
  lastValidation_ = {};
  using enum Curve::Kind;

  auto* accuracy = addChart([multiLabel, title = model.accuracyTitle] {
    return multiLabel ? tr("Scores, validation") : qs(title);
  });
  accuracy->edit().percent = true;
  if (model.losses.empty())
    accuracy->edit().placeholder = tr("This model is fitted at once, so it has no curves.");
  if (multiLabel) {
    addCurve(validation_, "macro_f1", accuracy, {[] { return tr("macro-F1"); }, 0, Points});
    addCurve(validation_, "micro_f1", accuracy, {[] { return tr("micro-F1"); }, 4, Points});
  } else {
    addCurve(training_, "accuracy", accuracy, {[] { return tr("training"); }, 0, Noisy});
  }
  addCurve(validation_, "accuracy", accuracy,
           {[multiLabel] { return multiLabel ? tr("all right") : tr("validation"); }, 1, Points});
  addCurve(validation_, "attacked_accuracy", accuracy, {[] { return tr("attacked"); }, 3, Points});
  attacked_ = {validation_.at("attacked_accuracy")};
  showAttacked(attackedShown_);

  std::map<std::string, std::vector<const LossTerm*>> byRate;
  for (const auto& term : model.losses) byRate[term.rateKey].push_back(&term);
  for (const auto& first : model.losses) {
    const auto terms = std::exchange(byRate[first.rateKey], {});
    if (terms.empty()) continue;
    const bool alone = terms.size() == 1;
    auto* chart = addChart([alone, title = first.title] { return alone ? qs(title) : tr("Loss"); });
    int pair = 0;
    for (const auto* term : terms) {
      const auto name = term->title;
      addCurve(training_, term->key, chart,
               {[=] { return alone ? tr("training") : qs(name); }, 2 * pair, Noisy});
      addCurve(validation_, term->key, chart,
               {[=] { return alone ? tr("validation") : tr("%1, valid.").arg(qs(name)); },
                2 * pair + 1, Points});
      ++pair;
    }
  }
  if (multiLabel && !model.losses.empty()) addLabelChart(classes);
  arrange();
}

// Accuracy and the first loss stand on top, and the others share a lower row.
void TrainingCharts::arrange() {
  auto* rows = vbox({}, gap);
  grid_ = makePanel(rows);
  const std::array boxes{hbox({}, gap), hbox({}, gap)};
  rows_ = {makePanel(boxes[0]), makePanel(boxes[1])};
  addTo(rows, {grow(rows_[0], 3), grow(rows_[1], 2)});
  for (std::size_t i = 0; i < charts_.size(); ++i) {
    auto* row = boxes.at(i < 2 ? 0 : 1);
    auto* card = makeCard({charts_[i]});
    card->body()->setContentsMargins(11, 8, 8, 5);
    if (labelChoice_ != nullptr && i + 1 == charts_.size()) card->body()->addWidget(labelChoice_);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->setMinimumHeight(charts_[i]->minimumSizeHint().height() + 15);
    row->addWidget(card, 1);
  }
  layout()->addWidget(grid_);
  showView();
}

void TrainingCharts::addMark(double epoch, const Wording& label) {
  for (auto* chart : charts_) chart->edit().marks.push_back({epoch, label});
}

void TrainingCharts::showAttacked(bool shown) {
  attackedShown_ = shown;
  for (const auto& [chart, curve] : attacked_) chart->edit().curves[curve].hidden = !shown;
}

void TrainingCharts::append(const Places& places, double epoch,
                            const std::map<std::string, double>& values) {
  for (const auto& [key, value] : values) {
    const auto found = places.find(key);
    if (found == places.end()) continue;
    const auto& [chart, curve] = found->second;
    chart->edit().curves[curve].points.append(epoch, value);
  }
}

// A dashed curve in the colour of each of the run's own. The legend names one in each chart.
void TrainingCharts::beginControl() {
  const bool isFirst = control_.empty();
  const auto* score = target_.isMultiLabel() ? "macro_f1" : "accuracy";
  for (const std::string key : {score, "attacked_accuracy", "clean"}) {
    const auto own = validation_.find(key);
    if (own == validation_.end()) continue;
    const auto& [chart, curve] = own->second;
    const bool attacked = key == "attacked_accuracy";
    addCurve(control_, key, chart,
             {isFirst && !attacked ? Wording([] { return tr("control"); }) : Wording(),
              chart->content().curves[curve].colour, Curve::Kind::Line, true});
    if (attacked) attacked_.push_back(control_.at(key));
  }
  append(control_, lastValidation_.epoch, lastValidation_.values);
  showAttacked(attackedShown_);
}

void TrainingCharts::add(const Event& event) {
  if (const auto* step = std::get_if<StepEvent>(&event)) {
    append(training_, step->epoch, step->values);
  } else if (const auto* validation = std::get_if<ValidationEvent>(&event)) {
    append(validation_, validation->epoch, validation->values);
    lastValidation_ = *validation;
  } else if (const auto* control = std::get_if<ControlEvent>(&event)) {
    append(control_, control->epoch, control->values);
  } else if (const auto* baseline = std::get_if<BaselineEvent>(&event)) {
    charts_.front()->edit().level =
        target_.isMultiLabel() ? Level{[] { return tr("linear macro-F1"); }, baseline->macroF1}
                               : Level{[] { return tr("linear"); }, baseline->accuracy};
  } else if (const auto* change = std::get_if<ChangeEvent>(&event)) {
    if (change->key == "control" && change->value != SettingValue("take_back")) return;
    // The solid curve is the history that stands, so what was taken back becomes the dashed one.
    for (const auto& [key, place] : change->key == "control" ? control_ : Places()) {
      auto& curves = place.chart->edit().curves;
      curves[validation_.at(key).curve].points.exchangeWith(curves[place.curve].points);
    }
    addMark(change->epoch, [made = *change] { return changeText(made.key, made.value); });
  } else if (const auto* diverged = std::get_if<DivergedEvent>(&event)) {
    addMark(diverged->epoch, [] { return tr("diverged"); });
  }
}

}  // namespace attune::ui
