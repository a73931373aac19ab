#pragma once

#include <QString>
#include <exception>
#include <filesystem>
#include <string>

#include "core/data/data_spec.h"
#include "core/settings/settings.h"

namespace attune {
struct Metrics;
}

// Between the core's values and what the window shows.
namespace attune::ui {

QString qs(const std::string& text);
QString qs(const std::filesystem::path& path);
QString qs(const Phrase& phrase);
QString qs(const Message& message);
std::filesystem::path toPath(const QString& path);

// Rich text that shows `text` as it is, for tooltips, which have no plain format.
QString plainTip(const QString& text);

QString percentText(double share);
// "80.0% (95% interval: 54.8% to 93.0%)" for a share of so many rows.
QString shareWithInterval(double share, double rows);
QString countText(std::int64_t count);
QString numberText(double number);  // three significant digits
QString durationText(double seconds);
QString settingText(const SettingValue& value);
QString pathText(const std::filesystem::path& path);  // with ~ for the home folder

// A short name for a data set: "mr" for mr/train.tsv, "reviews" for reviews.csv.
QString dataName(const DataSpec& data);

// "ε = 2", "ε off": a live change, short enough for a chart.
QString changeText(const std::string& key, const SettingValue& value);

// A model's title, or its id when this version does not know it, and its encoder's name.
QString modelTitle(const Settings& settings);

// What stands beside a score: the intervals of accuracy and macro-F1, the commonest class's score,
// and any class that is never predicted.
QString certaintyText(const Metrics& metrics);

// Whether the score deserves plain good news: it rests on enough rows, lies clearly above the
// commonest class's, and leaves no class out.
bool isConvincing(const Metrics& metrics);

// The message of whatever was thrown, in the user's language where it is the core's own.
QString errorText(const std::exception& error);

}  // namespace attune::ui
