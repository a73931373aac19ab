#include "app/cli/commands.h"

int main(int argc, char** argv) {
  using namespace attune::cli;
  const std::vector<Command> commands{
      inspectCommand(),    labelCommand(),    trainCommand(),  pretrainCommand(), predictCommand(),
      serveCommand(),      resumeCommand(),   replayCommand(), forkCommand(),     evalCommand(),
      thresholdsCommand(), analyzeCommand(),  exportCommand(), runsCommand(),     studyCommand(),
      studyTaskCommand(),  tablesCommand(),   topicsCommand(), encodersCommand(), encodeCommand(),
      modelsCommand(),     settingsCommand(), workerCommand(),
  };
  return runProgram(commands, argc, argv);
}
