#include <QAction>
#include <QComboBox>
#include <QFile>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableView>

#include "core/store/workspace.h"
#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/classify/classify_page.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/data/classify_file_dialog.h"
#include "ui/data/data_page.h"
#include "ui/heatmap/heatmap.h"
#include "ui/settings/setting_editor.h"
#include "ui/settings/settings_panel.h"
#include "ui/shell/recent_files.h"
#include "ui/train/train_page.h"
#include "ui/train/training_charts.h"
#include "ui/train/watch_panel.h"

namespace attune::ui {
namespace {

using testing::HasSubstr;

class Window : public WindowTest {
 protected:
  SettingEditor* editor(const QString& key) const {
    return child<SettingEditor>(find<TrainPage>(), key);
  }
  const std::vector<Chart*>& charts() const {
    return child<TrainingCharts>(window.get())->charts();
  }
  std::size_t plotted(std::size_t curve) const {
    return charts().empty() ? 0 : charts().front()->content().curves.at(curve).points.size();
  }
  std::size_t steps() const { return plotted(0); }
  std::size_t validations() const { return plotted(1); }
  [[nodiscard]] bool reaches(const QString& wanted) const {
    return eventually([&] { return state() == wanted || state() == "Failed"; }) &&
           state() == wanted;
  }

  Prediction classify(const QString& text) {
    auto* input = child<QPlainTextEdit>(window.get(), "classifyInput");
    EXPECT_TRUE(eventually([input] { return input->isVisible(); }));
    std::optional<Prediction> answer;
    const QObject context;
    QObject::connect(find<ClassifyPage>(), &ClassifyPage::answered, &context,
                     [&](const Prediction& prediction) { answer = prediction; });
    input->clear();
    QTest::keyClicks(input, text);
    EXPECT_TRUE(eventually([&] { return answer.has_value(); }));
    return answer.value_or(Prediction());
  }
  QString verdict() const { return child<QLabel>(find<ClassifyPage>(), "answerVerdict")->text(); }
};

TEST_F(Window, TrainsIsSteeredSavesAndClassifiesAfterARestart) {
  openWindow();
  withFileChoice([this] { find<DataPage>()->chooseFile(); }, reviews);
  ASSERT_TRUE(eventually([this] {
    return isLoaded(find<DataPage>()) && dataOn(find<DataPage>()).train[0] == reviews;
  }));
  goTo("train");
  for (const auto* key : {"embedding_dim", "hidden_dim", "topic_hidden_dim"}) {
    typeInto(editor(key), "16");
  }
  typeInto(editor("threads"), "1");
  typeInto(editor("epochs"), "1");
  click(child<QWidget>(window.get(), "untilStopped"));
  press("start");
  ASSERT_TRUE(eventually([this] { return validations() >= 2; }));  // past its one epoch
  EXPECT_FALSE(editor("hidden_dim")->isEnabled());
  EXPECT_TRUE(charts().front()->content().level);

  // Pause, and take one step.
  press("pause");
  ASSERT_TRUE(reaches("Paused"));
  const auto run = find<TrainPage>()->runFolder();
  const auto paused = eventsOf<StepEvent>(run).size();
  EXPECT_EQ(steps(), paused);
  press("step");
  ASSERT_TRUE(eventually([&] { return steps() > paused; }));
  QTest::qWait(100);
  EXPECT_EQ(eventsOf<StepEvent>(run).size(), paused + 1);

  // Steer: each change is recorded at its step, marked, and acts from the next step.
  typeInto(editor("lr.critic"), "0");
  click(child<Switch>(editor("epsilon_on")));
  ASSERT_TRUE(eventually([this] { return charts().back()->content().marks.size() == 2; }));
  EXPECT_EQ(charts().front()->content().marks[0].label, "Critic = 0");
  EXPECT_EQ(charts().front()->content().marks[1].label, "ε off");
  const auto changes = eventsOf<ChangeEvent>(run);
  ASSERT_EQ(changes.size(), 3U);  // the first switches the control on
  EXPECT_EQ(changes[1].step, paused + 1);
  press("step");
  ASSERT_TRUE(eventually([&] { return steps() == paused + 2; }));
  EXPECT_TRUE(eventsOf<StepEvent>(run)[paused].values.contains("adversarial"));
  EXPECT_FALSE(eventsOf<StepEvent>(run).back().values.contains("adversarial"));

  // A pinned sentence gets the model's rows, which change as it learns.
  auto* watch = child<WatchPanel>(window.get());
  typeInto(child<QLineEdit>(watch, "pinInput"), "the film was awful");
  auto* pinned = watch->findChildren<Heatmap*>().back();
  ASSERT_TRUE(eventually([&] { return pinned->tokens().size() == 4; }));
  EXPECT_GT(watch->findChildren<Heatmap*>().size(), 1);
  ASSERT_EQ(pinned->rows().size(), modelCatalog().front().attentionRows.size());
  const auto before = pinned->rows().front().weights;
  press("pause");
  ASSERT_TRUE(eventually([&] { return pinned->rows().front().weights != before; }));

  // Classify beside the run, stop it, and save its model.
  goTo("classify");
  EXPECT_EQ(classify("great music").tokens.size(), 2U);
  goTo("train");
  press("stop");
  ASSERT_TRUE(reaches("Stopped"));
  EXPECT_EQ(child<QLabel>(find<TrainPage>(), "resultAccuracy")->text(),
            percentText(readRunSummary(run).scores.at("test").accuracy));
  withFileChoice([this] { clickButton(find<TrainPage>(), "Save model…"); }, folder / "mine.v2");
  ASSERT_TRUE(eventually([this] { return notice("windowNotice").startsWith("Saved"); }));
  goTo("classify");
  const auto answer = classify("the story was great zzz");
  EXPECT_EQ(verdict(), "positive");

  // After a restart the page, the data, the pin and the model are back, without the run's folder.
  std::filesystem::remove_all(workspace);
  openWindow();
  EXPECT_EQ(window->currentPage(), find<ClassifyPage>());
  EXPECT_EQ(dataOn(find<DataPage>()).train[0], reviews);
  EXPECT_EQ(child<WatchPanel>(window.get())->findChildren<Heatmap*>().size(), 1);
  const auto again = classify("the story was great zzz");
  EXPECT_EQ(child<QComboBox>(window.get(), "modelSource")->currentText(), "mine.v2.safetensors");
  EXPECT_THAT(again.probabilities,
              testing::Pointwise(testing::FloatNear(1e-5), answer.probabilities));
  EXPECT_EQ(child<Heatmap>(find<ClassifyPage>())->tokens().size(), 5);
  EXPECT_EQ(child<QLabel>(find<ClassifyPage>(), "tokenNotes")->text(),
            "Unknown (1 of 5 tokens): zzz");
  classify("an awful plot");
  EXPECT_EQ(verdict(), "negative");
}

TEST_F(Window, TheFirstStartCanTrainOnTheSampleAtOnce) {
  openWindow();
  goTo("train");
  press("step");
  ASSERT_TRUE(reaches("Paused"));
  EXPECT_EQ(steps(), 1U);
  EXPECT_EQ(dataOn(find<DataPage>()).train[0].filename(), "reviews-en.tsv");
}

TEST_F(Window, EveryModelRunsToItsEnd) {
  openWindowWithData();
  for (const auto& model : modelCatalog()) {
    if (model.needsEncoder) continue;
    find<TrainPage>()->settings()->edit("model", model.id);
    press("start");
    ASSERT_TRUE(reaches("Finished")) << model.id << notice("trainNotice").toStdString();
    EXPECT_EQ(readRunRecord(find<TrainPage>()->runFolder()).settings.text("model"), model.id);
    EXPECT_EQ(validations(), model.losses.empty() ? 0U : 2U);
  }
}

TEST_F(Window, ADivergingRunPausesAndGoesOnWithALowerRate) {
  openWindowWithData();
  typeInto(editor("lr.classifier"), "1e30");
  press("start");
  ASSERT_TRUE(reaches("Paused"));
  EXPECT_THAT(notice("trainNotice").toStdString(), HasSubstr("lr."));
  typeInto(editor("lr.classifier"), "0.002");
  press("pause");
  EXPECT_TRUE(reaches("Finished"));
}

TEST_F(Window, ARunThatWasClosedIsOfferedAndResumesWithItsCurves) {
  openWindowWithData();
  press("step");
  ASSERT_TRUE(reaches("Paused"));
  const auto run = find<TrainPage>()->runFolder();
  openWindow();
  EXPECT_EQ(readRunSummary(run).state, RunState::Interrupted);
  clickButton(window.get(), "Resume it");
  ASSERT_TRUE(reaches("Finished"));
  EXPECT_EQ(steps(), readRunSummary(run).steps);
}

TEST_F(Window, AForkOnOtherDataIsToldApartFromTheNextRunAndCanBeAdopted) {
  const auto source = trainedRun("source");
  const auto first = std::exchange(reviews, folder.write("other.tsv", test::keywordReviews(99)));
  openWindowWithData();
  find<TrainPage>()->launch({.kind = RunRequest::Kind::Fork,
                             .folder = workspace / "fork",
                             .source = source,
                             .settings = {{"epsilon", 2}, {"epochs", 3}}});
  ASSERT_TRUE(reaches("Finished"));
  EXPECT_THAT(notice("nextRunNotice").toStdString(),
              HasSubstr("a run on reviews. Start would use the data now open, other,"));
  clickButton(find<TrainPage>(), "Use the run's data and settings");
  ASSERT_TRUE(eventually([this] { return window->windowTitle() == "reviews"; }));
  EXPECT_EQ(dataOn(find<DataPage>()).train[0], first);
  EXPECT_EQ(find<TrainPage>()->settings()->shown().real("epsilon"), 2);
  EXPECT_EQ(notice("nextRunNotice"), "");
}

TEST_F(Window, AnExportWithBlankLabelsComesBackLabelled) {
  const auto bytes = test::keywordReviews(120) + "\tgood \xBA\xC3\n";
  openWindow({qs(folder.write("export.tsv", bytes))});
  ASSERT_TRUE(eventually([this] { return notice("dataNotice").contains("GB18030"); }));
  EXPECT_FALSE(notice("dataNotice").contains("--"));
  clickButton(find<DataPage>(), "Try GB18030");
  ASSERT_TRUE(eventually([this] { return notice("dataNotice").contains("without a label: 1."); }));
  goTo("train");
  find<TrainPage>()->settings()->setGiven(tiny());
  press("start");
  ASSERT_TRUE(reaches("Finished"));
  EXPECT_FALSE(notice("trainWarning").contains('\n'));
  child<Notice>(window.get(), "trainWarning")->findChildren<QPushButton*>().back()->click();
  EXPECT_THAT(notice("trainWarning").toStdString(), HasSubstr("blank label"));
  withDialog([this] { clickButton(find<TrainPage>(), "Label the file…"); },
             [this](QWidget* opened) {
               auto* dialog = qobject_cast<ClassifyFileDialog*>(opened);
               auto* start = child<QWidget>(dialog, "classifyAndSave");
               EXPECT_TRUE(eventually([start] { return start->isEnabled(); }));
               dialog->classifyTo(qs(folder / "labelled.csv"));
               EXPECT_TRUE(eventually([=] { return !child<Notice>(dialog)->text().isEmpty(); }));
               dialog->reject();
             });
  EXPECT_THAT(test::contentsOf(folder / "labelled.csv"), HasSubstr(",good 好,"));
}

TEST_F(Window, TheNextRunSaysThatItStartsFromALanguageModel) {
  openWindowWithData();
  find<TrainPage>()->settings()->edit("model", std::string(kLanguageModel));
  press("start");
  ASSERT_TRUE(reaches("Finished"));
  clickButton(find<TrainPage>(), "Start the next run from it");
  ASSERT_TRUE(eventually([this] { return notice("nextRunNotice").contains("language model"); }));
  EXPECT_EQ(dataOn(find<DataPage>()).pretrained, modelFileOf(find<TrainPage>()->runFolder()));
  clickButton(find<TrainPage>(), "Leave it out");
  EXPECT_TRUE(dataOn(find<DataPage>()).pretrained.empty());
  EXPECT_EQ(notice("nextRunNotice"), "");
}

TEST_F(Window, WidthsAndTablesFollowTheZoom) {
  openWindowWithData();
  auto* table = child<QTableView>(window.get(), "studyScores");
  auto* box = child<QLineEdit>(editor("lr.critic"));
  const int row = table->verticalHeader()->defaultSectionSize();
  for (const double zoom : {2.0, 1.0}) {
    setTextZoom(zoom);
    EXPECT_NEAR(table->verticalHeader()->defaultSectionSize(), zoom * row, 0.2 * row);
    EXPECT_GT(box->maximumWidth(), box->fontMetrics().horizontalAdvance("0.000246") + 12);
  }
}

TEST_F(Window, EpsilonRestsWithoutAPerturbation) {
  openWindowWithData();
  EXPECT_TRUE(editor("epsilon")->isEnabled());
  find<TrainPage>()->settings()->edit("perturbation", std::string("none"));
  EXPECT_FALSE(editor("epsilon")->isEnabled());
}

TEST_F(Window, ACrashedRunIsOfferedUntilItIsDeclined) {
  RunWriter::open(trainedRun("crashed")).writeSummary({.state = RunState::Running});
  openWindow();
  ASSERT_TRUE(eventually([this] { return notice("windowNotice").contains("unexpectedly"); }));
  clickButton(window.get(), "Leave it");
  RunWriter::open(trainedRun("another")).writeSummary({.state = RunState::Running});
  openWindow();
  ASSERT_TRUE(eventually([this] { return notice("windowNotice").contains("another"); }));
  EXPECT_FALSE(notice("windowNotice").contains("more"));
}

TEST_F(Window, AWorkspaceThatCannotBeWrittenIsNamedBeforeAnyTraining) {
  openWindowWithData();
  window->setWorkspace(folder.write("a-file", "") / "runs");
  press("start");
  ASSERT_TRUE(eventually([this] { return notice("trainNotice").contains("a-file"); }));
  EXPECT_EQ(steps(), 0U);
  EXPECT_TRUE(child<QAction>(window.get(), "start")->isEnabled());
}

TEST_F(Window, DroppedFilesOpenOnTheirPages) {
  const auto run = trainedRun("run", {{"max_tokens", 3}});
  openWindow();
  drop(folder.write("cut.safetensors", test::contentsOf(modelFileOf(run)).substr(0, 500)));
  ASSERT_TRUE(eventually([this] {
    return !find<ClassifyPage>()->hasModelOrIsOpening() &&
           notice("classifyNotice").contains("cut.safetensors");
  }));
  drop(folder.write("renamed.model", test::contentsOf(modelFileOf(run))));
  classify("the long story was good");
  EXPECT_THAT(child<QLabel>(find<ClassifyPage>(), "tokenNotes")->text().toStdString(),
              testing::AllOf(HasSubstr("after token 2 is cut out"), HasSubstr("story was")));
  drop(run);
  EXPECT_EQ(window->currentPage()->objectName(), "runsPage");
  drop(reviews);
  EXPECT_EQ(window->currentPage(), find<DataPage>());
  ASSERT_TRUE(eventually([this] { return recentFiles().front().path == reviews; }));
}

TEST_F(Window, SaysSoWhenTheBlendOverrulesTheNetwork) {
  // A frozen network answers by chance, and the linear model knows the keywords.
  const auto run = trainedRun("frozen", {{"lr.classifier", 0}, {"lr.embedding", 0}});
  openWindow({qs(modelFileOf(run))});
  int overruled = 0;
  for (const auto* text : {"good", "bad", "great film", "awful film", "very good", "very bad"}) {
    const auto answer = classify(text);
    EXPECT_EQ(child<Notice>(find<ClassifyPage>(), "overruled")->text().contains("overrules"),
              answer.label != answer.networkLabel);
    overruled += answer.label != answer.networkLabel ? 1 : 0;
  }
  EXPECT_GT(overruled, 0);
}

TEST_F(Window, ClassNamesAndSentencesStayText) {
  auto text = qs(test::keywordReviews(240)).replace("positive", "<b>&amp;");
  reviews = folder.write("<i>&.tsv", text.toStdString());
  openWindowWithData();
  press("start");
  ASSERT_TRUE(reaches("Finished"));
  child<WatchPanel>(window.get())->pin("<b>&amp; good");
  goTo("classify");
  classify("great");
  EXPECT_EQ(verdict(), "<b>&amp;");
  int showing = 0;
  for (const auto* label : window->findChildren<QLabel*>()) {
    if (!label->text().contains("<b>&amp;") && !label->text().contains("<i>&")) continue;
    ++showing;
    EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
  }
  EXPECT_GE(showing, 2);
}

TEST_F(Window, FitsASmallScreenAndNamesItsControls) {
  openWindowWithData();
  press("step");
  ASSERT_TRUE(reaches("Paused"));
  EXPECT_LE(window->minimumSizeHint().width(), 1280);
  EXPECT_LE(window->minimumSizeHint().height(), 690);
  for (const auto* box : find<TrainPage>()->findChildren<QLineEdit*>()) {
    EXPECT_FALSE(box->accessibleName().isEmpty());
  }
}

TEST_F(Window, RecentDataKeepsAllItsFilesAndOptions) {
  const DataSpec data{{"/a/一.csv", "/a/2.csv"},
                      "/a/v",
                      "/a/t",
                      "/a/u",
                      "/a/w",
                      "/a/d",
                      "/a/p",
                      {"csv", "gb18030", "s", {"2", "b"}, "1", false, {{"0", "bad"}, {"x", ""}}}};
  rememberRecent({data.train[0], data});
  rememberRecent({"/a/model"});
  rememberRecent({data.train[0], data});
  ASSERT_EQ(recentFiles().size(), 2);
  EXPECT_EQ(recentFiles().front().data, data);
}

TEST_F(Window, ReadsPreferencesOfVersionOne) {
  const QSettings old(qs(test::sourceFile("tests/ui/preferences-1.conf")), QSettings::IniFormat);
  for (const auto& key : old.allKeys()) preferences().setValue(key, old.value(key));
  openWindow();
  EXPECT_EQ(window->currentPage(), find<TrainPage>());
  EXPECT_EQ(appearance(), Appearance::Dark);
  EXPECT_EQ(recentFiles().back().data->options.encoding, "gb18030");
}

TEST_F(Window, LeavesThePreferencesOfANewerVersionAlone) {
  QSettings newer("attune", "window");
  newer.setValue("version", 2);
  newer.setValue("layout/page", "trainPage");
  openWindow();
  EXPECT_THAT(notice("windowNotice").toStdString(), HasSubstr("newer version"));
  EXPECT_EQ(window->currentPage(), find<DataPage>());
  window->close();
  EXPECT_THAT(newer.allKeys(), testing::UnorderedElementsAre("version", "layout/page"));
}

}  // namespace
}  // namespace attune::ui
