#include "ui/topics/topics_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolButton>

#include "core/output/output_file.h"
#include "core/topics/catalog.h"
#include "core/topics/report.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/zoom.h"
#include "ui/topics/topics_view.h"

namespace attune::ui {
namespace {

constexpr int progressSteps = 1000;

QSpinBox* makeSpinBox(const char* name, int least, double most, std::int64_t value) {
  auto* box = new QSpinBox;
  box->setObjectName(name);
  box->setRange(least, static_cast<int>(most));
  box->setValue(static_cast<int>(value));
  ignoreIdleWheel(box);
  return box;
}

QSpinBox* makeSettingBox(const char* key, int least) {
  return makeSpinBox(key, least, settingSpec(key).maximum, Settings().integer(key));
}

std::vector<std::string> checkedIds(const QList<QCheckBox*>& boxes) {
  std::vector<std::string> ids;
  for (const auto* box : boxes) {
    if (box->isChecked()) ids.push_back(box->objectName().toStdString());
  }
  return ids;
}

}  // namespace

TopicsPage::TopicsPage(const OpenData& data, QWidget* parent)
    : QWidget(parent),
      data_(data),
      start_(makeAction(this, "startTopics", tr("Start"))),
      cancel_(makeAction(this, "cancelTopics", tr("Cancel"), "stop")),
      export_(makeAction(this, "exportTopics", tr("Export"), "save")),
      topics_(makeSettingBox("topics", 2)),
      epochs_(makeSettingBox("epochs", 1)),
      seeds_(makeSpinBox("seeds", 1, topics::kMostSeeds, 1)),
      state_(new ElidedLabel("muted")),
      bar_(new QProgressBar),
      notice_(new Notice),
      stack_(new QStackedWidget),
      empty_(new EmptyState("topics", {}, {})),
      openData_(empty_->addButton(tr("Go to Data"), [this] { emit dataRequested(); })),
      view_(new TopicsView) {
  notice_->setObjectName("topicsNotice");
  state_->setObjectName("topicsState");
  start_->setIcon(icon("play", &Theme::onAccent));
  cancel_->setToolTip(tr("End the experiment, and keep the fits that are done"));
  addExports();
  stack_->addWidget(empty_);
  stack_->addWidget(view_);

  auto* body = new QHBoxLayout;
  body->addWidget(buildForm());
  body->addWidget(stack_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
  layout->setSpacing(gap);
  layout->addLayout(buildHeader());
  floatNotices(this, {notice_});
  layout->addLayout(body, 1);

  connect(start_, &QAction::triggered, this, &TopicsPage::start);
  connect(cancel_, &QAction::triggered, this, [this] {
    fitter_.cancel();
    showState(tr("Cancelled"));
  });
  for (auto* job : {&fitter_, &writer_}) {
    connect(job, &Job::failed, this, [this](const QString& reason) {
      if (!fitter_.isBusy()) showState({});
      notice_->post(Notice::Kind::Error, reason);
    });
  }
  connect(view_, &TopicsView::selectionChanged, this, &TopicsPage::refresh);
  connect(&data_, &OpenData::changed, this, &TopicsPage::refresh);
  refresh();
}

QLayout* TopicsPage::buildHeader() {
  bar_->setTextVisible(false);
  bar_->setFixedHeight(4);
  bar_->setRange(0, progressSteps);
  bar_->setAccessibleName(tr("Progress of the topic models"));
  auto* progress = new QVBoxLayout;
  progress->setSpacing(2);
  progress->addWidget(state_);
  progress->addWidget(bar_);
  auto* header = new QHBoxLayout;
  header->setSpacing(6);
  header->addWidget(makeLabel(tr("Topics"), "title"));
  header->addSpacing(gap);
  header->addWidget(makeButton(start_, "primary"));
  header->addWidget(makeButton(cancel_));
  header->addSpacing(gap);
  header->addLayout(progress, 1);
  header->addSpacing(gap);
  header->addWidget(makeButton(export_));
  return header;
}

QWidget* TopicsPage::buildForm() {
  form_ = new QWidget;
  auto* column = new QVBoxLayout(form_);
  column->setContentsMargins({});
  const topics::Experiment usual;
  const auto addBoxes = [&](const QString& title, const auto& choices, const auto& checked) {
    column->addWidget(makeLabel(title, "heading"));
    QList<QCheckBox*> boxes;
    for (const topics::Choice& choice : choices) {
      auto* box = boxes.emplace_back(new QCheckBox(qs(choice.title)));
      box->setObjectName(qs(choice.id));
      box->setToolTip(plainTip(qs(choice.description)));
      box->setChecked(std::ranges::count(checked, choice.id) > 0);
      connect(box, &QCheckBox::toggled, this, &TopicsPage::refresh);
      column->addWidget(box);
    }
    column->addSpacing(gap);
    return boxes;
  };
  models_ = addBoxes(tr("Models"), topics::modelChoices(), usual.models);
  inputs_ = addBoxes(tr("Inputs"), topics::inputChoices(), usual.inputs);
  auto* numbers = new QFormLayout;
  numbers->addRow(tr("Topics"), topics_);
  numbers->addRow(tr("Epochs"), epochs_);
  numbers->addRow(tr("Seeds"), seeds_);
  column->addLayout(numbers);
  column->addWidget(makeParagraph(tr("Other settings follow what you changed on Train."), "muted"));
  column->addStretch();

  auto* card = new Card;
  card->body()->addWidget(makeScrollArea(form_, tr("Settings")));
  setWidthInLines(card, 13.5);
  return card;
}

void TopicsPage::addExports() {
  using Format = std::string (*)(const topics::Results&);
  const auto save = [this](const QString& name, const QString& filter, const auto& format) {
    const auto results = results_;  // newer ones may come while the dialog is open
    const auto file = toPath(askSavePath(this, tr("Export the topics"), name, filter));
    if (file.empty()) return;
    writer_.start(
        [=](const Progress&) {
          writeOutput(file, format(*results));
          return pathText(file);
        },
        [this](const QString& path) {
          notice_->post(Notice::Kind::Success, tr("Saved %1.").arg(path));
        });
  };
  auto* menu = new QMenu(this);
  const auto csv = tr("CSV (*.csv)");
  const auto add = [&](const QString& title, const char* name, const QString& filter, Format text) {
    menu->addAction(title, this, [=] { save(name, filter, text); })->setObjectName(name);
  };
  add(tr("Report as Markdown…"), "topics.md", tr("Markdown (*.md)"), topics::toMarkdown);
  add(tr("Scores as CSV…"), "topic-scores.csv", csv, topics::scoresCsv);
  add(tr("Top words as CSV…"), "topic-words.csv", csv, topics::wordsCsv);
  exportVectors_ = menu->addAction(tr("Topic vectors of the selected row…"), this, [=, this] {
    const auto row = *view_->selectedRow();
    save(qs(topics::vectorsNameOf(row)), csv,
         [row](const topics::Results& results) { return topics::vectorsCsv(results, row); });
  });
  exportVectors_->setObjectName("exportTopicVectors");
  export_->setMenu(menu);
}

topics::Experiment TopicsPage::experiment() const {
  topics::Experiment experiment{.data = data_.files().value_or(DataSpec()),
                                .models = checkedIds(models_),
                                .inputs = checkedIds(inputs_),
                                .seeds = topics::firstSeeds(seeds_->value()),
                                .settings = topics::withoutListedKeys(given_)};
  experiment.assign({{"topics", topics_->value()}, {"epochs", epochs_->value()}});
  return experiment;
}

void TopicsPage::start() {
  for (auto* box : {topics_, epochs_, seeds_}) box->interpretText();
  notice_->hide();
  fitter_.start(
      [this, experiment = experiment()](const Progress& progress, Channel& channel) {
        QStringList warnings;
        const auto warn = [&](const Message& warning) {
          warnings << qs(warning);
          channel.send([this, text = warnings.mid(0, 3).join('\n')] {
            notice_->post(Notice::Kind::Warning, text);
          });
        };
        const auto tell = [&](const Message& activity, double share) {
          channel.update(Channel::Topic::Status,
                         [this, activity, share] { showState(qs(activity), share); });
        };
        const auto pass = [&](const topics::Results& results) {
          channel.send([this, copy = std::make_shared<const topics::Results>(results)] {
            results_ = copy;
            view_->setResults(results_, dataName(results_->experiment.data));
            refresh();
          });
        };
        return topics::runExperiment(experiment, {warn, tell, pass}, progress.stop).failures;
      },
      [this](const std::vector<Message>& failures) {
        showState(tr("Finished"));
        if (!failures.empty()) notice_->post(Notice::Kind::Warning, qs(failures.front()));
      });
  showState({});
}

void TopicsPage::showState(const QString& state, double share) {
  state_->setText(state);
  bar_->setValue(static_cast<int>(progressSteps * share));
  refresh();
}

void TopicsPage::refresh() {
  const bool busy = fitter_.isBusy();
  const bool hasData = data_.files().has_value();
  const bool chosen = !checkedIds(models_).empty() && !checkedIds(inputs_).empty();
  start_->setEnabled(!busy && hasData && chosen);
  start_->setToolTip(hasData && chosen ? plainTip(tr("Fit the models to %1").arg(data_.name()))
                                       : tr("Open data, and choose a model and an input"));
  cancel_->setEnabled(busy);
  form_->setEnabled(!busy);
  bar_->setVisible(busy);
  export_->setEnabled(results_ && results_->done() > 0);
  exportVectors_->setEnabled(view_->selectedRow() != nullptr);
  stack_->setCurrentIndex(results_ ? 1 : 0);
  openData_->setVisible(!hasData && !busy);
  if (busy) {
    empty_->setText(tr("Getting ready"), tr("The texts are being read and split into words."));
  } else if (hasData) {
    empty_->setText(tr("What are these texts about?"),
                    tr("Choose models and inputs, and press Start. Each finds topics in %1, and is "
                       "scored by how well its topics tell the classes apart.")
                        .arg(data_.name()));
  } else {
    empty_->setText(tr("No data yet"),
                    tr("Open labelled texts on the Data page to find their topics."));
  }
}

}  // namespace attune::ui
