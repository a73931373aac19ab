#include "app/cli/data_flags.h"

#include <sstream>

namespace attune::cli {

std::vector<Option> withDataFlags(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--encoding", "NAME", phrase("CommandLine", "The files' encoding, such as gb18030")},
       {"--text-column", "C[,C]", phrase("CommandLine", "Names, or numbers from 1")},
       {"--label-column", "C", phrase("CommandLine", "A name, or a number from 1")},
       {"--format", "F", phrase("CommandLine", "The files' format, such as tsv or csv")},
       {"--sheet", "S", phrase("CommandLine", "The sheet of a workbook")}});
  return options;
}

ReadOptions readOptionsFrom(const Arguments& arguments) {
  ReadOptions options{.format = arguments.text("--format"),
                      .encoding = arguments.text("--encoding"),
                      .sheet = arguments.text("--sheet"),
                      .labelColumn = arguments.text("--label-column")};
  std::istringstream columns(arguments.text("--text-column"));
  for (std::string column; std::getline(columns, column, ',');)
    options.textColumns.push_back(column);
  return options;
}

}  // namespace attune::cli
