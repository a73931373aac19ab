#include "ui/shell/recent_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <array>

#include "ui/common/preferences.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

constexpr int mostRecent = 12;
const auto* const recentKey = "files/recent";

constexpr std::array options{std::pair("format", &ReadOptions::format),
                             std::pair("encoding", &ReadOptions::encoding),
                             std::pair("sheet", &ReadOptions::sheet),
                             std::pair("label_column", &ReadOptions::labelColumn),
                             std::pair("group_column", &ReadOptions::groupColumn),
                             std::pair("separator", &ReadOptions::separator),
                             std::pair("target", &ReadOptions::target),
                             std::pair("label_separator", &ReadOptions::labelSeparator)};

QJsonObject toJson(const DataSpec& data) {
  QJsonArray train;
  for (const auto& file : data.train) train << qs(file);
  QJsonArray columns;
  for (const auto& column : data.options.textColumns) columns << qs(column);
  QJsonArray flags;
  for (const auto& column : data.options.flagColumns) flags << qs(column);
  QJsonObject classes;
  for (const auto& [from, to] : data.options.classMap) classes[qs(from)] = qs(to);
  QJsonObject json{
      {"train", train}, {"text_columns", columns}, {"flag_columns", flags}, {"classes", classes}};
  for (const auto& [key, member] : kDataFiles) json[key] = qs(data.*member);
  for (const auto& [key, member] : options) json[key] = qs(data.options.*member);
  if (data.options.header) json["header"] = *data.options.header;
  if (data.options.labelCutoff) json["label_cutoff"] = *data.options.labelCutoff;
  json["blank_is_none"] = data.options.blankIsNone;
  return json;
}

DataSpec dataOf(const QJsonObject& json) {
  DataSpec data;
  for (const auto& file : json["train"].toArray()) data.train.push_back(toPath(file.toString()));
  for (const auto& column : json["text_columns"].toArray()) {
    data.options.textColumns.push_back(column.toString().toStdString());
  }
  for (const auto& column : json["flag_columns"].toArray())
    data.options.flagColumns.push_back(column.toString().toStdString());
  const auto classes = json["classes"].toObject();
  for (const auto& from : classes.keys()) {
    data.options.classMap[from.toStdString()] = classes[from].toString().toStdString();
  }
  for (const auto& [key, member] : kDataFiles) data.*member = toPath(json[key].toString());
  for (const auto& [key, member] : options) {
    data.options.*member = json[key].toString().toStdString();
  }
  if (json["header"].isBool()) data.options.header = json["header"].toBool();
  if (json["label_cutoff"].isDouble()) data.options.labelCutoff = json["label_cutoff"].toDouble();
  data.options.blankIsNone = json["blank_is_none"].toBool();
  return data;
}

}  // namespace

QList<RecentFile> recentFiles() {
  QList<RecentFile> recent;
  const auto stored = preferences().value(recentKey).toString().toUtf8();
  for (const auto& value : QJsonDocument::fromJson(stored).array()) {
    const auto json = value.toObject();
    RecentFile file{toPath(json["path"].toString())};
    if (json.contains("data")) file.data = dataOf(json["data"].toObject());
    if (!file.path.empty() && (!file.data || !file.data->train.empty())) recent << file;
  }
  return recent;
}

void rememberRecent(const RecentFile& file) {
  auto recent = recentFiles();
  recent.removeIf([&](const RecentFile& other) { return other.path == file.path; });
  recent.prepend(file);
  QJsonArray array;
  for (const auto& [path, data] : recent.mid(0, mostRecent)) {
    QJsonObject json{{"path", qs(path)}};
    if (data) json["data"] = toJson(*data);
    array << json;
  }
  const auto text = QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
  if (auto stored = preferences(); stored.value(recentKey) != text)
    stored.setValue(recentKey, text);
}

void forgetRecentFiles() {
  preferences().remove(recentKey);
}

}  // namespace attune::ui
