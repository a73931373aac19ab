#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include "core/language/chinese.h"
#include "ui/common/preferences.h"

namespace attune::ui {
namespace {

const auto* const languageKey = "view/language";

class ChineseTranslator : public QTranslator {
 public:
  using QTranslator::QTranslator;

  bool isEmpty() const override { return false; }

  QString translate(const char* context, const char* english, const char* meaning,
                    int /*count*/) const override {
    const auto orEmpty = [](const char* text) { return text != nullptr ? text : ""; };
    return QString::fromUtf8(inChinese(orEmpty(context), orEmpty(english), orEmpty(meaning)));
  }
};

QPointer<QTranslator> chinese;  // null while the window is English

}  // namespace

std::optional<Language> chosenLanguage() {
  return languageNamed(preferences().value(languageKey).toString().toStdString());
}

void chooseLanguage(std::optional<Language> language) {
  preferences().setValue(languageKey, language ? codeOf(*language) : "system");
  qunsetenv(languageVariable);  // it decided the start, and must not undo a later choice
}

void installLanguage() {
  const auto language = userLanguage(chosenLanguage());
  const bool isChinese = language == Language::Chinese;
  speak(language);
  const auto system = QLocale::system();
  const bool suits = isChinese == (system.language() == QLocale::Chinese);
  QLocale::setDefault(suits ? system : QLocale(codeOf(language)));

  delete chinese;  // a translator uninstalls itself
  if (!isChinese) return;
  chinese = new ChineseTranslator(qApp);
  QCoreApplication::installTranslator(chinese);
  auto* dialogs = new QTranslator(chinese);
  if (dialogs->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
    QCoreApplication::installTranslator(dialogs);
  }
}

Language installedLanguage() {
  return chinese ? Language::Chinese : Language::English;
}

}  // namespace attune::ui
