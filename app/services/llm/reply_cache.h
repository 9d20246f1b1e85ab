// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/model_reply.h"

/// Replies by request, a file each in the user's data folder.
namespace netdojo {

std::optional<ModelReply> cachedReply(const std::string& url, const std::string& body);

/// Takes an answered or unusable reply, with no key left in it.
void cacheReply(const std::string& url, const std::string& body, const ModelReply& reply);

} // namespace netdojo
