#include "ui/study/paper_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QMimeData>
#include <QTextBrowser>
#include <QToolButton>

#include "core/output/output_file.h"
#include "ui/charts/export_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/shell/language.h"

namespace attune::ui {
namespace {

constexpr std::array measuresInOrder{Measure::Accuracy, Measure::MacroPrecision,
                                     Measure::MacroRecall, Measure::MacroF1, Measure::MicroF1};

}  // namespace

PaperView::PaperView()
    : table_(makeComboBox(tr("Table to show"))),
      measures_(new QMenu(this)),
      against_(makeComboBox(tr("The row that the others are tested against"))),
      language_(makeLanguageChoice(rememberedStyle().language)),
      page_(new QTextBrowser),
      notice_(new Notice) {
  page_->setObjectName("paperPage");
  page_->setAccessibleName(tr("The table"));
  page_->setStyleSheet("background: white; color: black");  // paper, in either theme
  notice_->setObjectName("paperNotice");
  for (auto* job : {&scorer_, &describer_, &writer_}) {
    connect(job, &Job::failed, this,
            [this](const QString& reason) { notice_->post(Notice::Kind::Error, reason); });
  }
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, gap, 0, 0);
  layout->addLayout(buildBar());
  layout->addWidget(page_, 1);
  layout->addWidget(notice_);
}

QLayout* PaperView::buildBar() {
  for (const auto measure : measuresInOrder) {
    auto* action = measures_->addAction(qs(titleOf(measure)), this, &PaperView::composeScores);
    action->setObjectName("measure." + qs(std::string(nameOf(measure))));
    action->setCheckable(true);
  }
  table_->setObjectName("paperTable");
  against_->setObjectName("paperAgainst");
  connect(table_, &QComboBox::activated, this, &PaperView::showTable);
  connect(against_, &QComboBox::activated, this, &PaperView::composeScores);
  connect(language_, &QComboBox::activated, this, [this](int language) {
    auto style = rememberedStyle();
    style.language = static_cast<Language>(language);
    rememberStyle(style);
    compose();
  });
  auto* measures = makeAction(this, "paperMeasures", tr("Measures"));
  measures->setMenu(measures_);
  auto* copy = makeAction(this, "copyTable", tr("Copy"), "copy");
  copy->setMenu(buildCopyMenu());
  auto* write = makeAction(this, "writePaper", tr("Write all…"), "save");
  write->setToolTip(tr("Write all of the study's tables and figures into a folder"));
  connect(write, &QAction::triggered, this, &PaperView::previewFigures);

  auto* bar = new QHBoxLayout;
  for (auto* box : {table_, against_}) box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  bar->addWidget(table_, 3);
  bar->addWidget(makeButton(measures));
  bar->addWidget(makeLabel(tr("Tested against")));
  bar->addWidget(against_, 2);
  bar->addWidget(language_);
  bar->addWidget(makeButton(copy));
  bar->addWidget(makeButton(write));
  return bar;
}

QMenu* PaperView::buildCopyMenu() {
  auto* menu = new QMenu(this);
  const auto add = [&](const char* name, const QString& title,
                       std::string (*asText)(const PaperTable&)) {
    const auto copy = [this, asText] {
      const auto* table = shownTable();
      if (table == nullptr) return;
      auto* data = new QMimeData;
      data->setText(qs(asText(*table)));
      if (asText == tabSeparated) data->setHtml(qs(htmlDocument({table, 1})));
      QApplication::clipboard()->setMimeData(data);
      notice_->post(Notice::Kind::Success, tr("The table is on the clipboard."));
    };
    menu->addAction(title, this, copy)->setObjectName(name);
  };
  add("copyTable.word", tr("For Word, as a three-rule table"), tabSeparated);
  add("copyTable.tex", tr("As LaTeX"), latexFloat);
  add("copyTable.md", tr("As Markdown"), markdownTable);
  return menu;
}

void PaperView::setResults(SharedResults results) {
  const bool same = results_ && results_->folder == results->folder &&
                    results_->measure == results->measure &&
                    results_->multiLabel == results->multiLabel;
  results_ = std::move(results);
  const auto chosen = same ? against_->currentText() : QString();
  against_->clear();
  for (const auto& title : variantTitles(results_->study)) against_->addItem(qs(title));
  against_->setCurrentIndex(std::max(against_->findText(chosen), 0));
  if (!same) {
    const auto usual = measuresOf(*results_, {});
    for (std::size_t i = 0; auto* action : measures_->actions())
      action->setChecked(std::ranges::count(usual, measuresInOrder.at(i++)) > 0);
    for (auto* job : {&scorer_, &describer_}) job->cancel();
    scores_.clear();
    descriptions_.clear();
    listTables();
    notice_->hide();
  }
  if (isVisible()) compose();
}

void PaperView::showEvent(QShowEvent* /*event*/) {
  language_->setCurrentIndex(static_cast<int>(rememberedStyle().language));
  if (results_) compose();
}

TableOptions PaperView::options() const {
  TableOptions chosen{.against = static_cast<std::size_t>(against_->currentIndex())};
  for (std::size_t i = 0; const auto* action : measures_->actions()) {
    if (const auto measure = measuresInOrder.at(i++); action->isChecked())
      chosen.measures.push_back(measure);
  }
  return chosen;
}

Language PaperView::language() const {
  return static_cast<Language>(language_->currentIndex());
}

void PaperView::compose() {
  composeScores();
  const auto describe = [results = results_, language = language()](const Progress& progress) {
    const LanguageScope scope(language);
    return describingTables(*results, progress);
  };
  describer_.start(describe, [this](Tables composed) {
    descriptions_ = std::move(composed.tables);
    if (!scores_.empty()) listTables();
    if (!composed.warnings.empty())
      notice_->post(Notice::Kind::Warning, qs(composed.warnings.front()));
  });
}

void PaperView::composeScores() {
  const auto score = [results = results_, chosen = options(),
                      language = language()](const Progress&) {
    const LanguageScope scope(language);
    return scoreTables(*results, chosen);
  };
  scorer_.start(score, [this](std::vector<PaperTable> tables) {
    scores_ = std::move(tables);
    listTables();
  });
}

void PaperView::listTables() {
  const auto shown = table_->currentData();
  table_->clear();
  for (const auto* tables : {&scores_, &descriptions_}) {
    for (const auto& table : *tables)
      table_->addItem(table.id == "main" ? tr("The main table") : qs(table.caption), qs(table.id));
  }
  table_->setCurrentIndex(std::max(table_->findData(shown), 0));
  showTable();
}

const PaperTable* PaperView::shownTable() const {
  if (table_->count() == 0) return nullptr;
  const auto index = static_cast<std::size_t>(table_->currentIndex());
  return index < scores_.size() ? &scores_[index] : &descriptions_.at(index - scores_.size());
}

void PaperView::showTable() {
  const auto* table = shownTable();
  page_->setHtml(table != nullptr ? qs(htmlDocument({table, 1})) : QString());
}

void PaperView::previewFigures() {
  if (writer_.isBusy()) return;
  writer_.start([results = results_, measures = measuresOf(*results_, options())](
                    const Progress& progress) { return figuresOf(results, measures, progress); },
                [this](const StudyFigures& figures) {
                  const auto drawings = figures.drawings();
                  if (drawings.empty()) return writeAll({}, rememberedStyle());
                  auto* dialog = new ExportDialog(drawings, window());
                  dialog->offerAll(tr("Write all tables and figures…"));
                  connect(dialog, &QDialog::accepted, this, [this, dialog] {
                    language_->setCurrentIndex(static_cast<int>(dialog->paperStyle().language));
                    compose();
                    writeAll(std::vector(dialog->drawings()), dialog->paperStyle());
                  });
                  dialog->open();
                });
}

void PaperView::writeAll(const std::vector<Drawing>& drawings, const PaperStyle& style) {
  const auto folder = toPath(askFolder(this, tr("A folder for the tables and figures")));
  if (folder.empty()) return;
  std::vector<std::pair<std::filesystem::path, Drawing::Bytes>> figures;
  for (const auto& drawing : drawings) {
    for (const char* suffix : {"pdf", "svg", "png"})
      figures.emplace_back(folder / toPath(drawing.name + '.' + suffix),
                           fileOf(drawing, style, suffix));
  }
  notice_->post(Notice::Kind::Info, tr("Writing %1…").arg(pathText(folder)));
  writer_.start(
      [results = results_, chosen = options(), language = style.language, folder,
       figures](const Progress& progress) {
        auto composed = paperTables(*results, chosen, language, progress);
        const auto claim = claimOn(results->study);
        writeTables(folder, *results, composed.tables);
        for (const auto& [file, bytes] : figures) writeOutput(file, bytes());
        return composed;
      },
      [this, folder, count = std::ssize(drawings)](const Tables& composed) {
        QStringList news{
            tr("Wrote %1 tables and %2 figures into %3.")
                .arg(countText(std::ssize(composed.tables)), countText(count), pathText(folder))};
        for (const auto& warning : composed.warnings) news << qs(warning);
        notice_->post(news.size() > 1 ? Notice::Kind::Warning : Notice::Kind::Success,
                      news.join('\n'));
      });
}

}  // namespace attune::ui
