#include "ui/classify/classify_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include "ui/classify/probability_bars.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/data/classify_file_dialog.h"
#include "ui/heatmap/heatmap.h"

namespace attune::ui {
namespace {

constexpr int mostListed = 40;

QString listed(QStringList tokens) {
  const bool more = tokens.size() > mostListed;
  tokens = tokens.mid(0, mostListed);
  for (auto& token : tokens) token.truncate(40);
  return tokens.join(' ') + (more ? " …" : "");
}

QString describeTokens(const Prediction& prediction) {
  if (prediction.tokens.empty()) {
    return ClassifyPage::tr(
        "This text has no tokens that the model reads, so the answer is only "
        "its guess for an empty text.");
  }
  QStringList notes;
  if (prediction.attention.empty()) notes << ClassifyPage::tr("This model has no attention.");
  QStringList unknown;
  for (std::size_t i = 0; i < prediction.unknown.size(); ++i) {
    if (prediction.unknown[i]) unknown << qs(prediction.tokens[i]);
  }
  if (const auto count = unknown.size(); count > 0) {
    unknown.removeDuplicates();
    notes << ClassifyPage::tr("Unknown (%1 of %2 tokens): %3")
                 .arg(countText(count), countText(prediction.tokens.size()), listed(unknown));
  }
  if (!prediction.cutOff.empty()) {
    QStringList cutOff;
    for (const auto& token : prediction.cutOff) {
      if (cutOff.size() > mostListed) break;
      cutOff << qs(token);
    }
    const auto note =
        prediction.linear.empty()
            ? ClassifyPage::tr("Cut off after %1 tokens, and not read (%2): %3")
            : ClassifyPage::tr(
                  "Cut off after %1 tokens, and read only by the linear model (%2): %3");
    notes << note.arg(countText(prediction.tokens.size()), countText(prediction.cutOff.size()),
                      listed(cutOff));
  }
  return notes.isEmpty() ? ClassifyPage::tr("The model knows every token, and read them all.")
                         : notes.join('\n');
}

}  // namespace

ClassifyPage::ClassifyPage(QWidget* parent)
    : QWidget(parent),
      open_(makeAction(this, "openModel", tr("Open &model…"), "open", tr("Ctrl+Shift+O"))),
      save_(makeAction(this, "saveModel", tr("&Save model…"), "save", QKeySequence::Save)),
      classifyFile_(makeAction(this, "classifyFile", tr("Classify a &file…"), "data")),
      sources_(makeComboBox(tr("Model to classify with"))),
      about_(new ElidedLabel("muted")),
      notice_(new Notice),
      overruled_(new Notice(false)),
      stack_(new QStackedWidget),
      empty_(new EmptyState("classify", tr("No model yet"),
                            tr("Open a saved model, or drop one on this window. Or start a run: "
                               "you can classify with its model while it learns."))),
      input_(new QPlainTextEdit),
      verdict_(new ElidedLabel("title")),
      parts_(makeParagraph({}, "muted")),
      bars_(new ProbabilityBars),
      heatmap_(new Heatmap),
      tokenNotes_(makeParagraph({}, "muted")) {
  notice_->setObjectName("classifyNotice");
  sources_->setObjectName("modelSource");
  sources_->setMinimumContentsLength(26);
  connect(sources_, &QComboBox::activated, this,
          [this] { choose(static_cast<Source>(sources_->currentData().toInt())); });
  connect(open_, &QAction::triggered, this, &ClassifyPage::openRequested);
  connect(save_, &QAction::triggered, this, &ClassifyPage::saveRequested);
  connect(classifyFile_, &QAction::triggered, this,
          [this] { ClassifyFileDialog(model(), this).exec(); });
  for (auto* job : {&loader_, &answerer_}) {
    connect(job, &Job::failed, this,
            [this](const QString& reason) { notice_->post(Notice::Kind::Error, reason); });
  }

  auto* bar = new QHBoxLayout;
  bar->setSpacing(6);
  bar->addWidget(makeLabel(tr("Classify"), "title"));
  bar->addSpacing(gap);
  bar->addWidget(sources_);
  bar->addSpacing(4);
  bar->addWidget(about_, 1);
  for (auto* action : {open_, save_, classifyFile_}) bar->addWidget(makeButton(action));

  empty_->addButton(tr("Open a model…"), [this] { emit openRequested(); });
  empty_->addButton(tr("Train one"), [this] { emit trainRequested(); });
  stack_->addWidget(empty_);
  stack_->addWidget(buildWorkArea());
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
  layout->setSpacing(gap);
  layout->addLayout(bar);
  layout->addWidget(notice_);
  layout->addWidget(stack_, 1);
  choose(Run);
}

QWidget* ClassifyPage::buildWorkArea() {
  input_->setObjectName("classifyInput");
  input_->setProperty("role", "large");
  input_->setAccessibleName(tr("Text to classify"));
  input_->setPlaceholderText(tr("Type or paste a text…"));
  input_->setTabChangesFocus(true);
  connect(input_, &QPlainTextEdit::textChanged, this, &ClassifyPage::predict);
  auto* text = new Card(tr("Text"));
  text->body()->addWidget(input_, 1);

  verdict_->setObjectName("classifyVerdict");
  auto* answer = new Card(tr("Answer"));
  answer->body()->addWidget(verdict_);
  answer->body()->addWidget(makeScrollArea(bars_), 1);
  answer->body()->addWidget(parts_);

  auto* top = new QWidget;
  auto* row = new QHBoxLayout(top);
  row->setContentsMargins({});
  row->setSpacing(gap);
  for (auto* card : {text, answer}) {
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(card, card == text ? 3 : 2);
  }

  overruled_->setObjectName("overruled");
  tokenNotes_->setObjectName("tokenNotes");
  auto* attention = new Card(tr("Attention"));
  attention->header()->addStretch();
  attention->header()->addWidget(new HeatLegend);
  attention->body()->addWidget(overruled_);
  attention->body()->addWidget(tokenNotes_);
  attention->body()->addWidget(makeScrollArea(heatmap_), 1);

  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->setObjectName("classifyUpright");
  splitter->setHandleWidth(gap);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(top);
  splitter->addWidget(attention);
  splitter->setSizes({2000, 3600});
  return splitter;
}

std::shared_ptr<const Predictor> ClassifyPage::model() const {
  return choices_.at(source_).model;
}

void ClassifyPage::openModel(const std::filesystem::path& path) {
  notice_->post(Notice::Kind::Info, tr("Opening %1…").arg(pathText(path)));
  loader_.start([path](const Progress&) { return Predictor::load(path); },
                [this, path](std::shared_ptr<const Predictor> loaded) {
                  notice_->hide();
                  choices_[File] = {std::move(loaded), qs(path.filename())};
                  choose(File);
                  if (isVisible()) input_->setFocus();
                  emit modelOpened(path);
                });
}

void ClassifyPage::setRunModel(std::shared_ptr<const Predictor> model, bool training) {
  auto& run = choices_[Run];
  const bool sameEntry = run.model && model && training && training_;
  if (model && !run.model && !isVisible()) source_ = Run;  // but never under the user's hands
  run = {std::move(model), training ? tr("The model in training") : tr("The model just trained")};
  training_ = training;
  if (!sameEntry) {
    choose(source_);
  } else if (source_ == Run && isVisible() && !answerer_.isBusy()) {
    predict();
  }
}

void ClassifyPage::useRunModel() {
  choose(Run);
}

void ClassifyPage::choose(Source source) {
  source_ = choices_.at(source).model ? source : choices_[File].model ? File : Run;
  sources_->clear();
  for (const auto each : {Run, File}) {
    if (choices_.at(each).model) sources_->addItem(choices_.at(each).name, each);
  }
  sources_->setCurrentIndex(sources_->findData(source_));
  sources_->setVisible(sources_->count() > 0);
  const auto chosen = model();
  stack_->setCurrentIndex(chosen ? 1 : 0);
  save_->setEnabled(chosen != nullptr);
  classifyFile_->setEnabled(chosen != nullptr);
  about_->setText(chosen ? tr("%1, %2 classes")
                               .arg(modelTitle(chosen->settings().text("model")),
                                    countText(chosen->classes().size()))
                         : QString());
  predict();
}

void ClassifyPage::showEvent(QShowEvent* /*event*/) {
  if (!model()) return;
  input_->setFocus();
  predict();
}

void ClassifyPage::predict() {
  const auto text = input_->toPlainText();
  if (!model() || text.trimmed().isEmpty()) {
    answerer_.cancel();
    verdict_->setText("–");
    parts_->setText(tr("The answer appears as you type."));
    bars_->setPrediction({}, {});
    heatmap_->setPrediction({});
    overruled_->hide();
    tokenNotes_->setText(tr("Type a text to see which of its tokens the model attends to."));
    return;
  }
  // One text gains nothing from more threads, and a run in progress needs them.
  answerer_.start(
      [model = model(), texts = std::vector{text.toStdString()}](const Progress& progress) {
        return model->predict(texts, {.explain = true, .threads = 1}, progress).front();
      },
      [this, model = model()](const Prediction& prediction) { display(prediction, *model); });
}

void ClassifyPage::display(const Prediction& prediction, const Predictor& model) {
  const auto name = [&model](std::ptrdiff_t label) { return qs(model.classes().at(label)); };
  verdict_->setText(name(prediction.label));
  bars_->setPrediction(model.classes(), prediction);
  heatmap_->setPrediction(prediction);
  tokenNotes_->setText(describeTokens(prediction));

  const bool blended = !prediction.network.empty() && !prediction.linear.empty();
  const auto said = [&](const std::vector<float>& probabilities) {
    const auto top = std::ranges::max_element(probabilities);
    return tr("%1 %2").arg(name(top - probabilities.begin()), percentText(*top));
  };
  parts_->setText(blended ? tr("The answer is a blend.\nNetwork alone: %1\nLinear model alone: %2")
                                .arg(said(prediction.network), said(prediction.linear))
                          : QString());
  if (blended && prediction.networkLabel != prediction.label) {
    overruled_->post(Notice::Kind::Warning,
                     tr("The blend overrules the network here. The heatmap shows the attention of "
                        "the network, which says %1, and does not explain the answer %2.")
                         .arg(name(prediction.networkLabel), name(prediction.label)));
  } else {
    overruled_->hide();
  }
  emit answered(prediction);
}

}  // namespace attune::ui
