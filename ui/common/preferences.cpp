#include "ui/common/preferences.h"

namespace attune::ui {
namespace {

constexpr int version = 1;
const auto* const organisation = "attune";

}  // namespace

bool hasNewerPreferences() {
  return QSettings(organisation, "window").value("version").toInt() > version;
}

QSettings preferences() {
  const auto name = hasNewerPreferences() ? QString("window-%1").arg(version) : QString("window");
  if (QSettings file(organisation, name); !file.contains("version")) {
    file.setValue("version", version);
  }
  return QSettings(organisation, name);
}

}  // namespace attune::ui
