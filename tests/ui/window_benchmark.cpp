// Measures how quickly the window answers, on a folder that holds train.tsv and test.tsv:
//   window_benchmark FOLDER [KEY=VALUE]...
//   window_benchmark --inspect MODEL FILE    (the Inspect page, on a labelled file)
//   window_benchmark --label FILE            (the Label page, on a file of texts)
// It uses the display if there is one, and a temporary home and workspace.

#include <fmt/format.h>

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <algorithm>
#include <random>

#include "core/store/run_folder.h"
#include "ui/charts/chart.h"
#include "ui/classify/classify_page.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/data/data_page.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/item_table.h"
#include "ui/inspect/task.h"
#include "ui/label/label_page.h"
#include "ui/runs/runs_page.h"
#include "ui/settings/settings_panel.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

double millisecondsOf(const std::function<void()>& work) {
  QElapsedTimer clock;
  clock.start();
  work();
  return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

// Sleeps between events, as the real window does, and so takes no time from training.
void waitUntil(const std::function<bool()>& condition) {
  QTimer waker;
  waker.start(20);
  while (!condition()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void wait(int milliseconds) {
  const QDeadlineTimer deadline(milliseconds);
  waitUntil([&] { return deadline.hasExpired(); });
}

// The longest time between two ticks of a 10 ms timer, during `work`.
double longestStall(const std::function<void()>& work) {
  QElapsedTimer clock;
  qint64 longest = 0;
  QTimer ticker;
  ticker.setTimerType(Qt::PreciseTimer);
  QObject::connect(&ticker, &QTimer::timeout,
                   [&] { longest = std::max(longest, clock.restart()); });
  ticker.start(10);
  clock.start();
  work();
  return static_cast<double>(std::max(longest, clock.elapsed()));
}

void report(std::string_view what, double milliseconds) {
  fmt::print("{:<58}{:>9.1f} ms\n", what, milliseconds);
  std::fflush(stdout);
}

void report(const std::string& what, std::vector<double> times) {
  std::ranges::sort(times);
  report(what + ", median", times[times.size() / 2]);
  report(what + ", longest", times.back());
}

class Benchmark {
 public:
  Benchmark(const QString& data, const Settings& settings) {
    report("Start, to the first paint", millisecondsOf([&] {
             window_.emplace(QStringList{data + "/train.tsv"});
             window_->resize(1600, 1000);
             window_->show();
             QApplication::processEvents();
           }));
    train_ = window_->findChild<TrainPage*>();
    train_->settings()->setGiven(settings);
    QObject::connect(train_, &TrainPage::runEnded,
                     [this](const RunResult& ended) { result_ = ended; });
    QString failure;
    const QObject context;
    QObject::connect(window_->findChild<DataPage*>(), &DataPage::failed, &context,
                     [&](const QString& reason) { failure = reason; });
    report("Longest stall while loading", longestStall([&] {
             waitUntil([&] {
               return window_->findChild<QAction*>("goTrain")->isEnabled() || !failure.isEmpty();
             });
             wait(500);
           }));
    if (!failure.isEmpty()) throw std::runtime_error(failure.toStdString());
  }

  void wholeRun() {
    double whole = 0;
    report("Longest stall through a whole run", longestStall([&] {
             whole = millisecondsOf([this] {
               train_->start();
               waitUntil([this] { return !train_->isRunning(); });
             });
           }));
    if (!result_.model) {
      throw std::runtime_error(train_->findChild<Notice*>("trainNotice")->text().toStdString());
    }
    fmt::print("  {:.1f} epochs in {:.1f} s; test accuracy:", result_.summary.epoch, whole / 1000);
    for (const auto& [name, scored] : {std::pair("model", &result_.test),
                                       {"network", &result_.network},
                                       {"linear", &result_.baseline}}) {
      if (*scored) fmt::print(" {} {:.2f}%", name, 100 * (*scored)->accuracy);
    }
    fmt::print("\n");
    report("A typed sentence", typing());
  }

  void stopAndClose() {
    train_->settings()->edit("until_stopped", true);
    startAndWarmUp();
    report("A typed sentence, while training", typing());
    report("Longest stall with a control", longestStall([this] {
             train_->settings()->edit("epsilon", 1.0);
             wait(20'000);
           }));
    report("Stop, until the test rows are scored", millisecondsOf([this] {
             train_->findChild<QAction*>("stop")->trigger();
             waitUntil([this] { return !train_->isRunning(); });
           }));
    startAndWarmUp();
    report("Closing in mid-run", millisecondsOf([this] {
             window_->close();
             window_.reset();
           }));
  }

  void manyRuns(const std::filesystem::path& workspace) {
    const auto source = train_->runFolder();
    for (int i = 0; i < 1000; ++i) {
      const auto copy = workspace / std::to_string(i);
      std::filesystem::create_directories(copy);
      for (const auto* name : {"settings.toml", "summary.json", "events.jsonl"}) {
        std::filesystem::create_hard_link(source / name, copy / name);
      }
    }
    bool listed = false;
    const QObject context;
    QObject::connect(window_->findChild<RunsPage*>(), &RunsPage::listed, &context,
                     [&] { listed = true; });
    report("Longest stall while opening 1,000 runs", longestStall([&] {
             report("Opening 1,000 runs", millisecondsOf([&] {
                      window_->findChild<RunsPage*>()->showFolder(workspace);
                      window_->showPage(window_->findChild<RunsPage*>());
                      waitUntil([&] { return listed; });
                    }));
             wait(2000);
           }));
  }

 private:
  void startAndWarmUp() {
    bool learning = false;
    const QObject context;
    QObject::connect(train_, &TrainPage::modelChanged, &context, [&] { learning = true; });
    train_->start();
    waitUntil([&] { return learning || !train_->isRunning(); });
    wait(1500);
  }

  // From each key of a sentence to its painted answer.
  std::vector<double> typing() {
    auto* page = window_->findChild<ClassifyPage*>();
    window_->showPage(page);
    auto* input = page->findChild<QPlainTextEdit*>();
    input->clear();
    wait(100);
    bool answered = false;
    const QObject context;
    QObject::connect(page, &ClassifyPage::answered, &context, [&] { answered = true; });
    std::vector<double> times;
    for (const auto letter :
         QString("A slow start, but the ending is worth it. 味道不错，就是送得太慢了。")) {
      times.push_back(millisecondsOf([&] {
        answered = false;
        input->insertPlainText(letter);
        waitUntil([&] { return answered; });
        QApplication::processEvents();
      }));
      wait(30);
    }
    window_->showPage(train_);
    return times;
  }

  std::optional<MainWindow> window_;
  TrainPage* train_ = nullptr;
  RunResult result_;
};

void inspectPage(const std::filesystem::path& model, const std::filesystem::path& rows) {
  InspectPage page;
  page.resize(1200, 690);
  page.show();
  const auto tasks = page.findChildren<Task*>();
  const auto measure = [&](const std::string& what, const std::function<void()>& act) {
    double stall = 0;
    report(what, millisecondsOf([&] {
             stall = longestStall([&] {
               act();
               waitUntil([&] { return std::ranges::none_of(tasks, &Task::isBusy); });
               page.repaint();
             });
           }));
    report("  longest stall", stall);
  };
  wait(200);
  measure("Reading and scoring the rows", [&] {
    page.open({model});
    page.openRows(rows);
  });
  measure("Listing them all", [&] { page.findChild<Switch*>("onlyWrong")->click(); });
  auto* tabs = page.findChild<QTabWidget*>();
  auto* errors = tabs->widget(0);
  auto* table = errors->findChild<ItemTable*>("sentences");
  std::vector<double> times;
  auto* bar = table->verticalScrollBar();
  for (int jump = 1; jump <= 200; ++jump) {
    times.push_back(millisecondsOf([&] {
      bar->setValue(static_cast<int>(std::int64_t{bar->maximum()} * jump / 200));
      table->viewport()->repaint();
    }));
  }
  report(fmt::format("A jump in a list of {} rows", table->items().size()), times);
  measure("Sorting them", [&] { errors->findChild<QComboBox*>("rowOrder")->setCurrentIndex(2); });
  measure("Searching them", [&] { errors->findChild<QLineEdit*>("rowSearch")->setText("the"); });
  for (int tab = 1; tab < tabs->count(); ++tab) {
    measure(tabs->tabText(tab).toStdString(), [&] { tabs->setCurrentIndex(tab); });
  }
}

void labelPage(const std::filesystem::path& file, const std::filesystem::path& project) {
  LabelProject::create(project, {.files = {file},
                                 .options = {.labelColumn = kNoColumn},
                                 .classes = {{"one"}, {"two"}, {"three"}}});
  LabelPage page;
  page.resize(1200, 690);
  page.show();
  const auto& advice = page.session().advice();
  report("Opening the project, until its groups are found", millisecondsOf([&] {
           page.open(project);
           waitUntil([&] { return advice && advice->clustering; });
         }));
  auto* rows = page.findChild<ItemTable*>("projectRows");
  std::vector<double> keys;
  std::vector<double> refreshes;
  for (int given = 0; given < 200; ++given) {
    const auto labelled = advice->counts.labelled;
    keys.push_back(millisecondsOf([&] {
      QKeyEvent press(QEvent::KeyPress, Qt::Key_1 + given % 3, {}, QString::number(1 + given % 3));
      QApplication::sendEvent(rows, &press);
      page.repaint();
    }));
    refreshes.push_back(
        millisecondsOf([&] { waitUntil([&] { return advice->counts.labelled > labelled; }); }));
  }
  report("A key, until the next row is painted", keys);
  report("From there to new suggestions", refreshes);
}

void millionPoints() {
  Chart chart;
  chart.resize(1200, 500);
  chart.show();
  std::mt19937 random(1);
  std::normal_distribution<double> noise(0, 0.1);
  auto& content = chart.edit();
  for (int colour = 0; colour < 2; ++colour) {
    Curve curve{"loss", colour, Curve::Kind::Noisy};
    for (int i = 0; i < 1'000'000; ++i) curve.points.append(i, 1e5 / (1e5 + i) + noise(random));
    content.curves.push_back(std::move(curve));
  }
  for (int i = 0; i < 1000; ++i) content.marks.push_back({i * 1000.0, "ε = 1"});
  wait(100);
  std::vector<double> times;
  for (double width = 1e6; width > 100;) {
    chart.setView(Chart::Span{0, width});
    times.push_back(millisecondsOf([&] {
      chart.redraw();
      chart.repaint();
    }));
    width *= 0.8;
  }
  report("Replot of two curves of a million points", times);
}

}  // namespace
}  // namespace attune::ui

int main(int argc, char** argv) {
  using namespace attune::ui;
  if (argc < 2) {
    fmt::print(
        stderr,
        "Usage: window_benchmark FOLDER [KEY=VALUE]... | --inspect MODEL FILE | --label FILE\n");
    return 2;
  }
  const QTemporaryDir home;
  for (const auto* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "ATTUNE_WORKSPACE"}) {
    qputenv(name, home.filePath(name).toLocal8Bit());
  }
  if (qEnvironmentVariableIsEmpty("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  setUpApplication();
  try {
    if (argc == 4 && std::string_view(argv[1]) == "--inspect") {
      inspectPage(argv[2], argv[3]);
      return 0;
    }
    if (argc == 3 && std::string_view(argv[1]) == "--label") {
      labelPage(argv[2], toPath(home.filePath("project")));
      return 0;
    }
    attune::Settings settings;
    for (int i = 2; i < argc; ++i) settings.assign(argv[i]);
    Benchmark benchmark(QFile::decodeName(argv[1]), settings);
    benchmark.wholeRun();
    benchmark.manyRuns(toPath(home.filePath("many")));
    benchmark.stopAndClose();
    millionPoints();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
  return 0;
}
