#include "ui/common/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLocale>
#include <algorithm>
#include <cmath>

#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/predict/metrics.h"
#include "core/study/recipes.h"

namespace attune::ui {

QString qs(const std::string& text) {
  return QString::fromStdString(text);
}

QString qs(const std::filesystem::path& path) {
  return QFile::decodeName(path.c_str());
}

QString qs(const Phrase& phrase) {
  return qs(translate(phrase));
}

QString qs(const Message& message) {
  return qs(message.text());
}

std::filesystem::path toPath(const QString& path) {
  return QFile::encodeName(path).toStdString();
}

QString plainTip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString percentText(double share) {
  return QString::number(100 * share, 'f', 1) + '%';
}

QString shareWithInterval(double share, double rows) {
  const auto [low, high] = intervalOfShare(share, rows);
  return QObject::tr("%1 (95% interval: %2 to %3)")
      .arg(percentText(share), percentText(low), percentText(high));
}

QString countText(std::int64_t count) {
  // The C locale groups no digits.
  const auto locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
  return locale.toString(static_cast<qlonglong>(count));
}

QString numberText(double number) {
  const bool whole = std::abs(number) >= 100 && std::abs(number) < 1e7;
  return whole ? QString::number(number, 'f', 0) : QString::number(number, 'g', 3);
}

QString durationText(double seconds) {
  const auto whole = std::llround(seconds);
  if (whole < 60) return QObject::tr("%1 s").arg(whole);
  if (whole < 3600) return QObject::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
  return QObject::tr("%1 h %2 min").arg(whole / 3600).arg(whole / 60 % 60);
}

QString settingText(const SettingValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) {
    return *flag ? QObject::tr("on") : QObject::tr("off");
  }
  const std::map<std::string, QString> words{{"accuracy", QObject::tr("Accuracy")},
                                             {"macro_f1", QObject::tr("Macro-F1")},
                                             {"micro_f1", QObject::tr("Micro-F1")},
                                             {"none", QObject::tr("None")},
                                             {"balanced", QObject::tr("Balanced")},
                                             {"adam", "Adam"},
                                             {"rmsprop", "RMSProp"},
                                             {"constant", QObject::tr("Constant")},
                                             {"warmup", QObject::tr("Rise, then fall")},
                                             {"adversarial", QObject::tr("Worst direction")},
                                             {"random", QObject::tr("Random direction")},
                                             {"virtual", QObject::tr("Virtual, no labels")},
                                             {"token", QObject::tr("For each token")},
                                             {"text", QObject::tr("For the whole text")},
                                             {"tf", QObject::tr("Term frequency")},
                                             {"counts", QObject::tr("Counts")},
                                             {"tfidf", "TF-IDF"},
                                             {"wasserstein", "Wasserstein"},
                                             {"logistic", QObject::tr("Logistic")},
                                             {"gelu", "GELU"},
                                             {"sqrt", QObject::tr("Sum over √length")},
                                             {"sum", QObject::tr("Plain sum")},
                                             {"auto", QObject::tr("Automatic")},
                                             {"words", QObject::tr("Words")},
                                             {"characters", QObject::tr("Characters")},
                                             {"spaces", QObject::tr("At spaces")},
                                             {"ends", QObject::tr("Start and end")},
                                             {"start", QObject::tr("The start")},
                                             {"cpu", QObject::tr("Processor")},
                                             {"cuda", QObject::tr("GPU (CUDA)")}};
  const auto word = words.find(formatSetting(value));
  return word != words.end() ? word->second : qs(formatSetting(value));
}

QString pathText(const std::filesystem::path& path) {
  const auto text = qs(path);
  const auto home = QDir::homePath() + '/';
  return text.startsWith(home) ? "~/" + text.mid(home.size()) : text;
}

QString dataName(const DataSpec& data) {
  return data.train.empty() ? QString() : qs(nameOfData(data.train.front()));
}

QString changeText(const std::string& key, const SettingValue& value) {
  if (key == "control") return QObject::tr("taken back");  // its other values leave no mark
  const auto table = settingsTable();
  auto spec = std::ranges::find(table, key, &SettingSpec::switchKey);
  if (spec == table.end()) spec = std::ranges::find(table, key, &SettingSpec::key);
  const auto title = spec == table.end() ? qs(key) : qs(spec->title);
  return title + (std::holds_alternative<bool>(value) ? " " : " = ") + settingText(value);
}

QString modelTitle(const Settings& settings) {
  const auto& id = settings.text("model");
  const auto models = modelCatalog();
  const auto found = std::ranges::find(models, id, &ModelInfo::id);
  const auto title = found == models.end() ? qs(id) : qs(found->title);
  const auto encoder = qs(shortEncoderName(settings));
  return encoder.isEmpty() ? title : QObject::tr("%1 on %2").arg(title, encoder);
}

QString certaintyText(const Metrics& metrics) {
  const auto accuracy = metrics.accuracyInterval();
  const auto f1 = metrics.macroF1Interval();
  QStringList sentences{QObject::tr("The 95% intervals are %1 to %2, and %3 to %4.")
                            .arg(percentText(accuracy.low), percentText(accuracy.high),
                                 percentText(f1.low), percentText(f1.high))};
  if (metrics.target.isMultiLabel()) {
    const auto micro = metrics.microF1Interval();
    sentences << QObject::tr("Micro-F1 is %1 (%2 to %3).")
                     .arg(percentText(metrics.microF1), percentText(micro.low),
                          percentText(micro.high));
  }
  for (const auto& remark : remarksOn(metrics.majority, metrics.neverPredicted(), metrics.target)) {
    sentences << qs(remark);
  }
  return sentences.join(' ');
}

bool isConvincing(const Metrics& metrics) {
  constexpr double widestInterval = 0.2;
  const auto [low, high] = metrics.accuracyInterval();
  return high - low <= widestInterval && low > metrics.majority.value_or(0) &&
         metrics.neverPredicted().empty();
}

QString errorText(const std::exception& error) {
  if (const auto* ours = dynamic_cast<const Error*>(&error)) return qs(ours->message());
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
    return QObject::tr("There is not enough memory. Try a smaller batch, or fewer tokens.");
  }
  return QString::fromUtf8(error.what()).section('\n', 0, 0);  // LibTorch appends a stack trace
}

}  // namespace attune::ui
