// The two HIP constructs that macros cannot express. Line numbers are kept.
#pragma once

#include <cctype>
#include <string>

namespace sim {

inline size_t after_parentheses(const std::string& source, size_t open) {
    int depth = 0;
    for (size_t at = open; at < source.size(); ++at) {
        depth += (source[at] == '(') - (source[at] == ')');
        if (depth == 0) return at + 1;
    }
    return source.size();
}

// `__launch_bounds__(bounds) name(` becomes `SIM_ENTRY((bounds), name,`.
inline void rewrite_entry_points(std::string& source) {
    const std::string keyword = "__launch_bounds__";
    for (size_t at = 0; (at = source.find(keyword + "(", at)) != source.npos; ++at) {
        size_t name = after_parentheses(source, at + keyword.size());
        size_t open = name;
        while (std::isalnum(source[open]) || std::isspace(source[open]) || source[open] == '_')
            ++open;
        if (source[open] != '(') continue;  // a mention in a comment
        source[open] = ',';
        source.insert(name, ",");
        source.replace(at, keyword.size(), "SIM_ENTRY(");
    }
}

inline void rewrite_shared_memory(std::string& source) {
    const std::string declaration = "extern __shared__ __align__(16) unsigned char shared_bytes[];";
    for (size_t at; (at = source.find(declaration)) != source.npos;)
        source.replace(at, declaration.size(),
                       "unsigned char* shared_bytes = ::sim::state.shared;");
}

}  // namespace sim
