#include "ui/shell/samples.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QStandardPaths>

namespace attune::ui {
namespace {

QByteArray contentsOf(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool install(const QString& resource, const QString& path) {
  const auto bytes = contentsOf(resource);
  if (contentsOf(path) == bytes) return true;
  QSaveFile file(path);
  return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit();
}

}  // namespace

QList<QPair<QString, QString>> installSamples() {
  const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                    "/attune/samples");
  folder.mkpath(".");
  QList<QPair<QString, QString>> bundled{{QObject::tr("English reviews"), "reviews-en.tsv"},
                                         {QObject::tr("Chinese reviews"), "reviews-zh.tsv"}};
  if (QLocale().language() == QLocale::Chinese) bundled.swapItemsAt(0, 1);
  QList<QPair<QString, QString>> installed;
  for (const auto& [title, name] : bundled) {
    const auto path = folder.filePath(name);
    if (install(":/samples/" + name, path)) installed.append({title, path});
  }
  return installed;
}

}  // namespace attune::ui
