#include "core/train/encoder_setup.h"

#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/train/messages.h"

namespace attune {

std::shared_ptr<const FrozenEncoder> loadEncoder(Settings& settings, const Progress& progress) {
  settings.set("encoder", fullEncoderName(settings.text("encoder")));
  return FrozenEncoder::ofFolder(locateEncoder(settings.text("encoder"), progress),
                                 EncoderOptions::from(settings), progress);
}

std::string chooseEncoder(const std::string& name, std::span<const std::string> texts,
                          const RunObserver& observer) {
  if (!isEncoderChoice(name)) return name;
  const auto& entry = encoderFor(languageOfTexts(texts), name);
  if (observer.note)
    observer.note(Message(messages::encoderChosen, entry.name, Message(titleOf(entry.language))));
  return entry.name;
}

void cacheStates(const EncoderStates& encoder, std::span<const EncodedText> texts,
                 const RunObserver& observer, const Progress& progress) {
  for (const auto& warning : encoder.keep(texts, progress)) observer.warn(warning);
}

}  // namespace attune
