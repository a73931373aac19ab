#pragma once

#include <QRegularExpression>
#include <QString>

namespace attune::ui {

// The core's advice names the command line's option in brackets, which means nothing in the window.
inline QString withoutOptions(QString message) {
  static const QRegularExpression option(R"( ?[(（]--[a-z][^()（）]*[)）])");
  return message.remove(option);
}

}  // namespace attune::ui
