// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/answer_reader.h"
#include "app/services/llm/http.h"

namespace netdojo {

/// What one exchange with a model server came to.
struct ModelReply {
    enum class Kind : std::uint8_t {
        Answered,
        Unusable, ///< The model spoke, but gave no single readable decision
        Rejected, ///< The server refused the request's form; `rejection` may name a parameter
        Retry,
        Failed, ///< Not worth repeating for this decision
        TimedOut,
        GiveUp,
    };

    Kind kind = Kind::Failed;
    ReadAnswer answer;
    std::string text;
    std::string model;
    std::string provider;
    std::string finishReason;

    /// Unknown where the server does not say.
    std::optional<std::int64_t> promptTokens;
    std::optional<std::int64_t> completionTokens;

    /// What went wrong in our own words, then in the server's.
    std::string problem;
    std::string serverMessage;
    std::string rejection;
    std::optional<double> retryAfterSeconds;
};

/// Reads OpenAI-style and native Ollama replies alike.
ModelReply readReply(const HttpResult& result, const Strings& actionNames);

} // namespace netdojo
