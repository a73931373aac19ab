#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/study/study_folder.h"

namespace attune {

struct SlurmOptions {
  std::filesystem::path program;  // attune-cli, where the nodes see it too
  std::string partition;          // empty: the cluster's default
  std::string time;               // for each task, as sbatch takes it; empty: the partition's
  int cores = 1;
  int throttle = 0;                    // the most tasks at a time; 0: no limit
  std::vector<std::string> arguments;  // more for sbatch, such as --mem=8G
};

struct Submission {
  std::vector<std::string> jobs;       // the ids of the new job arrays
  std::size_t submitted = 0;           // cells in them
  std::size_t queued = 0;              // cells that were waiting or running already
  std::vector<std::string> remaining;  // cells for which the cluster's limit on jobs had no room
};

// Submits the cells that are neither done nor in Slurm's queue, in as many arrays as MaxArraySize
// calls for, and as far as the user may have jobs. With `only`, it looks at no other cells. Throws
// InputError when there is no Slurm, and Error with its words when it refuses.
Submission submitToSlurm(const StudyFolder& folder, const SlurmOptions& options,
                         const std::vector<std::string>* only = nullptr);

// How many of the study's tasks are waiting or running.
std::size_t tasksInSlurm(const std::filesystem::path& folder);

// In a task: asks Slurm to start it again.
void requeueThisTask();

}  // namespace attune
