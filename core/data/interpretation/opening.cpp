// Chooses the reader for a file.

#include "core/data/interpretation/formats.h"
#include "core/data/messages.h"
#include "core/data/readers/workbook.h"
#include "core/io/error.h"

namespace attune {
namespace {

std::unique_ptr<RecordReader> openText(std::unique_ptr<Input> bytes, const Opening& how,
                                       FileLayout& layout, std::vector<Message>& warnings) {
  const auto& [options, forgivesBytes, mayBeProse] = how;
  const auto& file = layout.file;
  const auto encoding = encodingMeantBy(options.encoding);
  auto decoded = decode(std::move(bytes), encoding, forgivesBytes);
  auto& text = decoded.text;
  layout.encoding = decoded.encoding == encoding ? options.encoding : decoded.encoding;
  auto found = chooseFormat(*text, options);
  const bool guessed = options.format.empty() && options.separator.empty();
  const bool spaced = found.format == Format::LabelFirst || found.format == Format::LabelLast;
  const bool prose = guessed && couldBeProse(*text, found, options);
  const bool mayBeLines = guessed && (prose || spaced || found.format == Format::Lines);
  if (const auto labels = mayBeLines ? labelFileBeside(file) : std::nullopt) {
    layout.claim = InputClaim({file, *labels});
    warnings.emplace_back(messages::labelsFromFileBeside, file, labels->filename());
    return pairedLinesReader(std::move(text),
                             decode(openBytes(*labels), encoding, forgivesBytes).text);
  }
  if (found.doubtful && (mayBeProse || namesAClass(classInName(file, encoding), {}))) {
    found = {};
  } else if (guessed && spaced) {
    warnings.emplace_back(messages::labelsBesideSpace, file,
                          Message(formatInfo(found.format).title));
  } else if (prose && mayBeProse) {
    warnings.emplace_back(messages::readAsLines, file, formatInfo(found.format).id);
    found = {};
  }
  layout.format = found.format;
  layout.separator = found.separator;
  if (layout.isWorkbook() || found.format == Format::Folders)
    throw InputError(messages::formatMismatch, file, options.format);
  if (!found.separator.empty()) return delimitedReader(std::move(text), found.separator);
  if (found.format == Format::Json || found.format == Format::JsonLines)
    return jsonReader(std::move(text), found.format);
  return corpusReader(std::move(text), found.format, guessed && !found.doubtful);
}

}  // namespace

std::unique_ptr<RecordReader> openRecords(const Opening& how, FileLayout& layout,
                                          std::vector<Message>& warnings) {
  const auto& options = how.options;
  const auto& file = layout.file;
  if (isProjectFolder(file)) throw InputError(messages::projectIsNoFile, file);
  std::unique_ptr<RecordReader> reader;
  if (isFolder(file)) {
    layout.format = Format::Folders;
    layout.encoding = options.encoding.empty() ? "UTF-8" : options.encoding;
    reader = foldersReader(file, encodingMeantBy(options.encoding), how.forgivesBytes);
  } else if (auto bytes = openBytes(file); startsAsWorkbook(*bytes)) {
    reader = openWorkbook(*bytes, options.sheet, layout);
    if (options.sheet.empty() && layout.sheets.size() > 1)
      warnings.emplace_back(messages::sheetChosen, file, layout.sheet, quotedList(layout.sheets));
  } else {
    return openText(std::move(bytes), how, layout, warnings);
  }
  if (!options.format.empty() && parseFormat(options.format) != layout.format)
    throw InputError(messages::formatMismatch, file, options.format);
  return reader;
}

}  // namespace attune
