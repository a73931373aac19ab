#include "ui/charts/curve_chooser.h"

#include "core/models/catalog.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

QString measureTitle(const std::string& key) {
  if (key == "accuracy") return CurveChooser::tr("Accuracy");
  if (key == "macro_f1") return CurveChooser::tr("Macro-F1");
  if (key == "micro_f1") return CurveChooser::tr("Micro-F1");
  const auto label = qs(key.substr(key.find('.') + 1));
  if (key.starts_with("f1.")) return CurveChooser::tr("F1 of %1").arg(label);
  if (key.starts_with("precision.")) return CurveChooser::tr("Precision of %1").arg(label);
  if (key.starts_with("recall.")) return CurveChooser::tr("Recall of %1").arg(label);
  if (key == "attacked_accuracy") return CurveChooser::tr("Accuracy under attack");
  for (const auto& model : modelCatalog()) {
    for (const auto& term : model.losses) {
      if (term.key == key) return qs(term.title);
    }
  }
  return qs(key);
}

}  // namespace

Wording curveTitle(const std::string& name) {
  return [name] {
    return (name.starts_with("valid.") ? CurveChooser::tr("%1, validation")
                                       : CurveChooser::tr("%1, training"))
        .arg(measureTitle(name.substr(name.find('.') + 1)));
  };
}

CurveChooser::CurveChooser() {
  setAccessibleName(tr("Curve to draw"));
  setSizeAdjustPolicy(AdjustToContents);
  setMaxVisibleItems(20);
  setEnabled(false);
  connect(this, &QComboBox::activated, this, [this] { wanted_ = currentData().toString(); });
}

void CurveChooser::offer(const std::set<std::string>& names) {
  if (names == std::exchange(names_, names)) return;
  const QSignalBlocker quiet(this);
  clear();
  for (const bool validation : {true, false}) {
    for (const auto& name : names) {
      if (name.starts_with("valid.") != validation) continue;
      addItem(curveTitle(name), qs(name));
    }
  }
  setCurrentIndex(std::max(findData(wanted_), 0));
  setEnabled(count() > 0);
}

std::string CurveChooser::name() const {
  return currentData().toString().toStdString();
}

bool curveIsShare(const std::string& name) {
  return name.ends_with("accuracy") || name.ends_with("ro_f1") || name.starts_with("valid.f1.") ||
         name.starts_with("valid.precision.") || name.starts_with("valid.recall.");
}

}  // namespace attune::ui
