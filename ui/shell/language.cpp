#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>
#include <atomic>

#include "core/language/chinese.h"
#include "ui/common/preferences.h"

namespace attune::ui {
namespace {

const auto* const languageKey = "view/language";

std::atomic<Language> windowLanguage = Language::English;
thread_local std::optional<Language> scopedLanguage;

class ChineseTranslator : public QTranslator {
 public:
  using QTranslator::QTranslator;

  bool isEmpty() const override { return false; }

  QString translate(const char* context, const char* english, const char* meaning,
                    int /*count*/) const override {
    if (scopedLanguage.value_or(windowLanguage) != Language::Chinese) return {};
    const auto orEmpty = [](const char* text) { return text != nullptr ? text : ""; };
    return QString::fromUtf8(inChinese(orEmpty(context), orEmpty(english), orEmpty(meaning)));
  }
};

QPointer<QTranslator> chinese;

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
  windowLanguage = language;
  chinese = new ChineseTranslator(qApp);
  QCoreApplication::installTranslator(chinese);
  if (!isChinese) return;
  auto* dialogs = new QTranslator(chinese);
  if (dialogs->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
    QCoreApplication::installTranslator(dialogs);
  }
}

Language installedLanguage() {
  return windowLanguage;
}

ExportLanguage::ExportLanguage(Language language) : ofCore_(language) {
  scopedLanguage = language;
}

ExportLanguage::~ExportLanguage() {
  scopedLanguage.reset();
}

}  // namespace attune::ui
