// hiprtc on the host compiler: a program's code is a shared object for this machine.
#include <dlfcn.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "image.h"
#include "rewrite.h"

namespace {

enum Result {
    success = 0,
    invalid_input = 3,
    invalid_program = 4,
    invalid_option = 5,
    compilation = 6,
    internal_error = 11,
};

struct Program {
    std::string source, name, log, code;
};

// The tests spend longer compiling kernels than running them. The second option makes -O1 fuse
// multiplies and adds, as a GPU does.
constexpr char compiler[] =
    "g++ -std=c++17 -O1 -fexpensive-optimizations -ffp-contract=fast -fno-math-errno"
    " -fno-strict-aliasing -fno-exceptions -fno-rtti -fno-asynchronous-unwind-tables"
    " -fno-stack-protector -fcf-protection=none -ftrivial-auto-var-init=pattern"
    " -fsanitize=alignment,bounds -fno-sanitize-recover=all -Werror=return-type"
    " -fvisibility=hidden -fPIC -shared -nostdinc -nostdlib -pipe";

std::filesystem::path prelude_path() {
    Dl_info library;
    dladdr(compiler, &library);
    return std::filesystem::absolute(library.dli_fname).parent_path() / "../include/prelude.h";
}

std::string read_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

// Leaves the log in `program`, and returns the shared object, which is empty after an error.
std::string run_compiler(Program& program, const std::string& text, const std::string& folder) {
    std::ofstream(folder + "/kernel.cpp") << text;
    std::string command = "cd '" + folder + "' && " + compiler;
    if (__builtin_cpu_supports("fma")) command += " -mfma -mf16c";
    command += " kernel.cpp -o kernel.so -lgcc 2> log";
    bool compiled = std::system(command.c_str()) == 0;
    program.log = read_file(folder + "/log");
    return compiled ? read_file(folder + "/kernel.so") : "";
}

Result compile(Program& program, const std::string& definitions, unsigned wavefront) {
    std::string source = program.source;
    sim::rewrite_entry_points(source);
    sim::rewrite_shared_memory(source);
    std::string text = "#define __AMDGCN_WAVEFRONT_SIZE__ " + std::to_string(wavefront) +
                       "\n#include \"" + prelude_path().string() + "\"\n" + definitions +
                       "#line 1 \"" + program.name + "\"\n" + source + "\n";

    std::string folder = sim::setting("TMPDIR", "/tmp") + "/simulated-hiprtc-XXXXXX";
    if (!mkdtemp(folder.data())) return internal_error;
    std::string object = run_compiler(program, text, folder);
    std::filesystem::remove_all(folder);
    if (object.empty()) return compilation;

    sim::ImageHeader header{SIM_TOOLCHAIN, wavefront, object.size(), sim::checksum(object)};
    program.code = std::string(reinterpret_cast<char*>(&header), sizeof header) + object;
    return success;
}

// As in the real library, sizes count no terminator and none is written.
Result size_of(Program* program, std::string Program::* field, size_t* size) {
    if (!program) return invalid_program;
    *size = (program->*field).size();
    return success;
}

Result copy_of(Program* program, std::string Program::* field, char* out) {
    if (!program) return invalid_program;
    (program->*field).copy(out, std::string::npos);
    return success;
}

}  // namespace

extern "C" {

// The minor version follows the toolchain, so a cache keyed on it never serves stale or real code.
Result hiprtcVersion(int* major, int* minor) {
    *major = 7;
    *minor = SIM_TOOLCHAIN % 1000000;
    return success;
}

const char* hiprtcGetErrorString(Result result) {
    switch (result) {
        case success: return "HIPRTC_SUCCESS";
        case invalid_input: return "HIPRTC_ERROR_INVALID_INPUT";
        case invalid_program: return "HIPRTC_ERROR_INVALID_PROGRAM";
        case invalid_option: return "HIPRTC_ERROR_INVALID_OPTION";
        case compilation: return "HIPRTC_ERROR_COMPILATION";
        default: return "HIPRTC_ERROR_INTERNAL_ERROR";
    }
}

Result hiprtcCreateProgram(Program** program, const char* source, const char* name,
                           int header_count, const char**, const char**) {
    if (!source || header_count != 0) return invalid_input;
    *program = new Program{source, name ? name : "kernel", "", ""};
    return success;
}

Result hiprtcDestroyProgram(Program** program) {
    if (!program || !*program) return invalid_input;
    delete *program;
    return success;
}

// Definitions and the architecture count; clang's other options mean nothing to the host compiler.
Result hiprtcCompileProgram(Program* program, int option_count, const char** options) {
    if (!program) return invalid_program;
    std::string definitions;
    unsigned wavefront = sim::setting("SIM_WAVEFRONT", "64") == "64" ? 64 : 32;
    for (int i = 0; i < option_count; ++i) {
        std::string option = options[i];
        size_t equals = option.find('=');
        std::string key = option.substr(0, equals);
        std::string value = equals == option.npos ? "1" : option.substr(equals + 1);
        if (key.rfind("-D", 0) == 0) definitions += "#define " + key.substr(2) + " " + value + "\n";
        if (key != "--offload-arch" && key != "--gpu-architecture") continue;
        if (value.rfind("gfx", 0) != 0) return invalid_option;
        wavefront = value[3] == '9' ? 64 : 32;
    }
    return compile(*program, definitions, wavefront);
}

Result hiprtcGetProgramLogSize(Program* program, size_t* size) {
    return size_of(program, &Program::log, size);
}
Result hiprtcGetProgramLog(Program* program, char* log) {
    return copy_of(program, &Program::log, log);
}
Result hiprtcGetCodeSize(Program* program, size_t* size) {
    return size_of(program, &Program::code, size);
}
Result hiprtcGetCode(Program* program, char* code) {
    return copy_of(program, &Program::code, code);
}

}  // extern "C"
