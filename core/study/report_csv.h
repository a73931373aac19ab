#pragma once

#include "core/study/results.h"

// A study's results for programs: shares from 0 to 1, unrounded. Column names are a contract, and
// are not translated.
namespace attune {

std::string toCsv(const StudyResults& results);  // in a topic study, a line for each fit and probe
std::string wordsCsv(const StudyResults& results);

// Of the first fit of a topic study's row, which must have one.
std::string vectorsCsv(const StudyResults& results, const ResultRow& row);
std::string vectorsNameOf(const Study& study, const ResultRow& row);  // vectors-MODEL-INPUT.csv

// Writes all into the study's folder. Returns what it found damaged, and left out.
std::vector<Message> writeCsvReports(const StudyResults& results, const Progress& progress);

}  // namespace attune
