#pragma once

#include "app/cli/command.h"

namespace attune::cli {

Command inspectCommand();
Command labelCommand();
Command predictCommand();
Command serveCommand();
Command trainCommand();
Command pretrainCommand();
Command resumeCommand();
Command replayCommand();
Command forkCommand();
Command evalCommand();
Command thresholdsCommand();
Command analyzeCommand();
Command exportCommand();
Command runsCommand();
Command studyCommand();
Command studyTaskCommand();
Command tablesCommand();
Command topicsCommand();
Command encodersCommand();
Command encodeCommand();
Command modelsCommand();
Command settingsCommand();
Command workerCommand();

}  // namespace attune::cli
