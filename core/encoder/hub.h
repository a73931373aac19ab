#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/io/progress.h"

// Where encoders come from. An encoder is named by a folder, or by its name on the Hub.
namespace attune {

// A folder's absolute path, or the whole name on the Hub. Throws InputError for anything else.
std::string fullEncoderName(const std::string& name);

// The folder that holds it: that very one, Attune's download, or one in Hugging Face's cache.
std::optional<std::filesystem::path> findEncoder(const std::string& name);

bool isDownloaded(const std::string& hubName);  // by Attune or by Hugging Face's own tools

// As findEncoder, with its files verified. Throws InputError where it is missing. Never downloads.
std::filesystem::path locateEncoder(const std::string& name, const Progress& progress = {});

// The folders of that last name that locateEncoder was given on this computer, and that are still
// there. A model file tells no more than that name.
std::vector<std::filesystem::path> foldersLocatedBefore(const std::string& lastName);

// HF_ENDPOINT, or else Hugging Face's own address.
std::string defaultHubEndpoint();

// Downloads it unless it is here and whole. This is Attune's only use of the network.
std::filesystem::path fetchEncoder(const std::string& name, const Progress& progress,
                                   std::string endpoint = defaultHubEndpoint());

// Its copy in the folder `shared`, which is made if it is missing, whole or not at all. `source`
// may say where the name leads.
std::filesystem::path keepEncoderIn(const std::filesystem::path& shared, const std::string& name,
                                    const Progress& progress, const std::string& source = {});

// The name of that copy's folder.
std::string encoderFolderName(const std::string& name);

}  // namespace attune
