#include "ui/data/data_loader.h"

#include <QThreadPool>

#include "core/data/interpretation/table.h"
#include "core/train/duration.h"

namespace attune::ui {
namespace {

bool differ(const Settings& left, const Settings& right, Shapes step) {
  return std::ranges::any_of(keysThatShape(step),
                             [&](const auto& key) { return left.value(key) != right.value(key); });
}

// A column that the options name may be gone. The preview then shows those that there are.
Preview previewOf(const std::filesystem::path& path, ReadOptions options,
                  const Progress& progress) {
  const auto file = expandFolders({&path, 1}).front();
  try {
    return readPreview({file, options, Purpose::Preview}, progress);
  } catch (const InputError&) {
    options = options.withoutColumns();
    options.sheet.clear();
    return readPreview({file, options, Purpose::Preview}, progress);
  }
}

}  // namespace

DataLoader::DataLoader(QObject* parent) : QObject(parent) {
  connect(&job_, &Job::progressed, this, &DataLoader::progressed);
  connect(&job_, &Job::failed, this, [this](const QString& reason) {
    begin(Step::Idle);
    emit failed(reason);
  });
}

void DataLoader::begin(Step step) {
  step_ = step;
  emit stepChanged();
}

void DataLoader::cancel() {
  job_.cancel();
  begin(Step::Idle);
}

void DataLoader::open(const DataSpec& data) {
  data_ = data;
  preview_.reset();
  tokens_.reset();
  profile_.reset();
  setReport(nullptr);
  if (data_.train.empty()) {
    cancel();
  } else {
    startPreview();
  }
}

void DataLoader::setSettings(const Settings& settings) {
  const auto before = std::exchange(settings_, settings);
  if (!report_) return;  // the report, when it comes, is checked against these
  if (differ(before, settings, Shapes::Tokens)) tokens_.reset();
  if (differ(before, settings, Shapes::Split)) {
    startReport(report_->sources());
  } else if (differ(before, settings, Shapes::Tokens) && step_ != Step::Reading) {
    startTokens();
  }
}

// Freeing a million rows takes longer than the window may pause.
void DataLoader::setReport(std::shared_ptr<const DataReport> report) {
  if (auto old = std::exchange(report_, std::move(report))) {
    QMetaObject::invokeMethod(
        this,
        [old = std::move(old)]() mutable {
          QThreadPool::globalInstance()->start([old = std::move(old)] {});
        },
        Qt::QueuedConnection);
  }
}

void DataLoader::startPreview() {
  job_.start(
      [data = data_](const Progress& progress) {
        return previewOf(data.train.front(), data.options, progress);
      },
      [this](Preview preview) {
        preview_ = std::make_shared<const Preview>(std::move(preview));
        startReport(nullptr);
        emit previewed();
      });
  begin(Step::Previewing);
}

void DataLoader::startReport(std::shared_ptr<const Sources> sources) {
  using Result = std::pair<std::shared_ptr<const DataReport>, std::optional<DataProfile>>;
  reportSettings_ = settings_;
  const auto work = [data = data_, settings = settings_,
                     known = std::move(sources)](const Progress& progress) {
    const auto read =
        known ? known
              : std::make_shared<const Sources>(readSources(data, partOf(progress, 0, 0.6)));
    auto report = std::make_shared<const DataReport>(read, settings, partOf(progress, 0.6, 1));
    const auto split =
        report->split() ? report->split() : DataReport(read, {}, {.stop = progress.stop}).split();
    if (!split) return Result(std::move(report), std::nullopt);
    DataProfile profile{split->train, split->classes, data.hasVectors(), split->skewed,
                        split->valid + split->test};
    profile.target = report->training().rows.target;
    profile.unlabelledRows = split->unlabelled;
    profileTexts(report->training().rows.texts, profile);
    return Result(std::move(report), profile);
  };
  job_.start(work, [this](Result result) {
    setReport(std::move(result.first));
    profile_ = result.second;
    if (differ(reportSettings_, settings_, Shapes::Split)) {
      startReport(report_->sources());
      return;
    }
    if (tokens_) {
      begin(Step::Idle);
    } else {
      startTokens();
    }
    emit reported();
  });
  begin(Step::Reading);
}

void DataLoader::startTokens() {
  job_.start(
      [report = report_, data = data_, settings = settings_](const Progress& progress) {
        return reportTokens(report->training().rows.texts, data, settings, progress);
      },
      [this](TokenReport tokens) {
        tokens_ = std::make_shared<const TokenReport>(std::move(tokens));
        begin(Step::Idle);
        emit tokenized();
      });
  begin(Step::Tokenizing);
}

}  // namespace attune::ui
