#include "ui/inspect/topics_tab.h"

#include <algorithm>

#include "core/explain/text_map.h"
#include "ui/common/text.h"
#include "ui/inspect/row_list.h"

namespace attune::ui {
namespace {

constexpr int longestChosen = 160;

QString wordsText(const std::vector<RisingWord>& words) {
  QStringList list;
  for (const auto& each : words) list << qs(each.word);
  return list.join(", ");
}

ScatterMap::Content mapOf(const Inspection& all, MapSpace space, const Progress& progress) {
  const auto map = mapTexts(all, space, progress);
  const auto axis = [&map](int i) -> Wording {
    return [i, share = map.explained.at(i)] {
      return TopicsTab::tr("Component %1 (%2 of the variance)")
          .arg(QString::number(i + 1), percentText(share));
    };
  };
  ScatterMap::Content content{space == MapSpace::Topics
                                  ? TopicsTab::tr("Texts by their topic vectors")
                                  : TopicsTab::tr("Texts by their sentence vectors"),
                              axis(0), axis(1)};
  for (const auto& name : all.classes) content.groups << qs(name);
  const int mixed = static_cast<int>(content.groups.size());
  if (all.model->target().isMultiLabel())
    content.groups << Wording([] { return TopicsTab::tr("several labels"); })
                   << Wording([] { return TopicsTab::tr("no label"); });
  for (std::size_t row = 0; row < map.points.size(); ++row) {
    const auto [x, y] = map.points[row];
    const auto& labels = all.truthOf(row);
    const int group = labels.size() == 1 ? labels.front() : labels.empty() ? mixed + 1 : mixed;
    content.points.push_back({{x, y}, group, qs(all.texts()[row])});
  }
  return content;
}

}  // namespace

TopicsTab::TopicsTab() : InspectTab(Needs::Rows) {
  topicSide_ = buildTopics();
  auto* across = makeSplitter("topicsAcross", Qt::Horizontal, {topicSide_, buildMap()}, {4, 3});
  setContent(makePanel(vbox({collapse_, grow(across)}, gap)));
}

QWidget* TopicsTab::buildTopics() {
  connect(topics_, &ItemTable::chosen, this, &TopicsTab::showTopic);
  connect(typical_, &ItemTable::opened, this, &TopicsTab::openRow);
  connect(typical_, &ItemTable::chosen, this, [this](std::size_t row) {
    if (row < map_->content().points.size()) map_->select(static_cast<int>(row));
    showPoint(row);
  });
  summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  auto* list = makeCard(tr("Topics"), {grow(summary_)}, {grow(topics_)});
  auto* detail = makeCard({words_, grow(hbox({squeeze(typical_, 3), squeeze(lean_, 2)}, 2 * gap))});
  return makeSplitter("topicsLeft", Qt::Vertical, {list, detail}, {1, 1});
}

QWidget* TopicsTab::buildMap() {
  connect(space_, &QComboBox::activated, this, &TopicsTab::drawMap);
  connect(map_, &ScatterMap::pointChosen, this, [this](int row) { showPoint(row); });
  connect(explain_, &QAction::triggered, this, [this] { openRow(*point_); });
  connect(mapper_, &Task::failed, chosen_, &QLabel::setText);
  connect(mapper_, &Task::cancelled, this,
          [this] { chosen_->setText(tr("Cancelled. Choose the vectors above to draw the map.")); });
  chosen_->setFixedHeight(lines(3.1));
  chosen_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  chosen_->setAlignment(Qt::AlignTop);
  auto* below = hbox({grow(chosen_), {makeButton(explain_), Qt::AlignTop}});
  return makeCard(tr("Map"), {spring(), mapper_, space_}, {grow(map_), below});
}

void TopicsTab::refresh() {
  const auto& model = *inspection()->model;
  mapper_->drop();
  collapse_->hide();
  space_->clear();
  for (const auto& [space, name] : {std::pair(MapSpace::Topics, tr("Topic vectors")),
                                    {MapSpace::Sentences, tr("Sentence vectors")}}) {
    if (canBeMapped(model, space)) space_->addItem(name, static_cast<int>(space));
  }
  if (space_->count() == 0) {
    showAbsence(tr("This model has no topics"),
                tr("AVBC learns topics, and any model with a network can map its texts."));
    return;
  }
  topicSide_->setVisible(hasTopics(model));
  if (!hasTopics(model)) {
    collapse_->post(Notice::Kind::Info,
                    tr("This model has no topics, so the map shows its sentence vectors."));
    showContent();
    drawMap();
    return;
  }
  analyse(
      tr("Reading the topics"),
      [all = inspection()](const Progress& progress) {
        return reportTopics(*all, {.typicalRows = 10}, progress);
      },
      [this](TopicReport report) {
        listTopics(std::move(report));
        drawMap();
      });
}

void TopicsTab::listTopics(TopicReport report) {
  report_ = std::make_shared<const TopicReport>(std::move(report));
  if (report_->collapse) collapse_->post(Notice::Kind::Warning, qs(*report_->collapse));
  summary_->setText(tr("%1 topics, which vary in about %2 directions")
                        .arg(countText(std::ssize(report_->topics)),
                             QString::number(report_->effectiveTopics, 'f', 1)));
  const auto topics = std::shared_ptr<const std::vector<TopicSummary>>(report_, &report_->topics);
  const auto lean = [topics](std::size_t i) { return std::ranges::max((*topics)[i].lean); };
  const auto leanText = [topics, all = inspection()](std::size_t i) {
    const auto& leans = (*topics)[i].lean;
    const auto top = std::ranges::max_element(leans);
    return tr("%1 %2").arg(QString::asprintf("%+.2f", *top), qs(all->classes[top - leans.begin()]));
  };
  const auto spread = [topics](std::size_t i) { return (*topics)[i].spread; };
  topics_->setContent(
      {{tr("Topic"), 3.6, [](std::size_t i) { return QString::number(i + 1); },
        [](std::size_t i) { return i; }},
       {tr("Top words"), 0, [topics](std::size_t i) { return wordsText((*topics)[i].words); }},
       {tr("Leans to"), 8, leanText, [lean](std::size_t i) { return -lean(i); }},
       {tr("Spread"), 4.2, [spread](std::size_t i) { return QString::number(spread(i), 'f', 2); },
        spread}},
      topics->size());
  topics_->selectRows(0);
}

void TopicsTab::showTopic(std::size_t topic) {
  const auto& summary = report_->topics.at(topic);
  words_->setText(
      tr("High: %1\nLow: %2").arg(wordsText(summary.words), wordsText(summary.oppositeWords)));
  auto text = textColumn(inspection());
  text.title = tr("Typical sentences");
  typical_->setContent({text, trueClassColumn(inspection())}, summary.typicalRows);
  ChartContent content{.title = tr("Lean of topic %1").arg(topic + 1),
                       .yName = [] { return tr("Mean of the class, in standard deviations"); }};
  Curve bars{.kind = Curve::Kind::Bars};
  for (std::size_t i = 0; i < summary.lean.size(); ++i) {
    content.xLabels << qs(inspection()->classes[i]);
    bars.points.append(static_cast<double>(i), summary.lean[i]);
  }
  content.curves.push_back(std::move(bars));
  lean_->edit() = std::move(content);
}

void TopicsTab::drawMap() {
  map_->setContent({});
  showPoint({});
  mapper_->start([all = inspection(), space = static_cast<MapSpace>(space_->currentData().toInt())](
                     const Progress& progress) { return mapOf(*all, space, progress); },
                 [this](ScatterMap::Content content) { map_->setContent(std::move(content)); });
}

void TopicsTab::showPoint(std::optional<std::size_t> row) {
  point_ = row;
  explain_->setEnabled(row.has_value());
  setStyleProperty(chosen_, "role", row ? "plain" : "muted");
  if (!row) {
    chosen_->setText(tr("Click a point to read its text. The wheel zooms, and a drag pans."));
    return;
  }
  const auto& all = *inspection();
  const auto& scored = all.rows.at(*row);
  const auto text = qs(all.texts()[*row]).simplified();
  chosen_->setText(tr("Labelled %1, predicted %2\n%3")
                       .arg(qs(all.nameOf(scored.label)), qs(all.nameOf(scored.predicted)),
                            text.left(longestChosen) + (text.size() > longestChosen ? "…" : "")));
}

}  // namespace attune::ui
