#pragma once

#include <string>

namespace attune {

const char* programVersion();  // "0.2.0"

// "AMD Ryzen 7 5800U, 16 GB": the processor as it names itself, and the memory.
std::string describeComputer();

}  // namespace attune
