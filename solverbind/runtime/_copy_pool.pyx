# cython: language_level=3, cdivision=True
"""A pool of threads that copy between the host and a GPU, each through a pinned double buffer.

The GPU copies one half while the core fills or drains the other, and both stay in the cache.
Handing a piece to a thread through Python costs as much as copying it, and so does waking the
thread. So the threads poll a queue here, and sleep here, without the GIL.
"""

from libc.string cimport memcpy
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec
from posix.unistd cimport usleep

cdef extern from "<sched.h>" nogil:
    int sched_yield()

# A semaphore would be shorter, but its symbols would make the wheel need glibc 2.34.
cdef extern from "<pthread.h>" nogil:
    ctypedef struct pthread_mutex_t:
        pass
    ctypedef struct pthread_cond_t:
        pass
    int pthread_mutex_init(pthread_mutex_t*, void* attributes)
    int pthread_mutex_lock(pthread_mutex_t*)
    int pthread_mutex_unlock(pthread_mutex_t*)
    int pthread_cond_init(pthread_cond_t*, void* attributes)
    int pthread_cond_signal(pthread_cond_t*)
    int pthread_cond_wait(pthread_cond_t*, pthread_mutex_t*)

cdef extern from "<stdatomic.h>" nogil:
    ctypedef struct atomic_flag:
        pass
    ctypedef long atomic_long
    bint atomic_flag_test_and_set(atomic_flag*)
    void atomic_flag_clear(atomic_flag*)
    long atomic_fetch_sub(atomic_long*, long)

# CUDA and HIP have the same signatures for these.
ctypedef int (*AsyncCopy)(char* target, char* source, size_t size, void* stream) noexcept nogil
ctypedef int (*Wait)(void* stream) noexcept nogil

# The addresses of the vendor's copy to the device, its copy to the host, and its wait.
ctypedef (size_t, size_t, size_t) CopyFunctions
# The address of the pinned memory, the size of each half, and the stream.
ctypedef (size_t, size_t, size_t) DoubleBuffer

# The most urgent first: the GPU may be waiting for its inputs.
cpdef enum CopyKind:
    TO_DEVICE
    TO_HOST
    TOUCH

cdef enum:
    PAGE_BYTES = 4096
    POLL_MICROSECONDS = 20  # between looks at the queue. Spinning is no quicker, and takes the core

cdef struct Copy:
    size_t target, source, size

# The copies of one call to `run`. A job stays in the queue until its last piece is taken.
cdef struct Job:
    Copy* untaken
    Copy* end
    Job* later
    CopyKind kind
    atomic_long unfinished  # in bytes
    atomic_long status

cdef struct Piece:
    Job* job  # NULL for no piece
    char* target
    char* source
    size_t size
    char* half
    bint in_flight


cdef void cut_piece(Job* job, size_t half_bytes, Piece* piece) noexcept nogil:
    """Cuts the job's next piece.

    A piece crosses no huge-page boundary on the host, so that no two threads fault in one page.
    """
    cdef Copy* copy = job.untaken
    cdef size_t on_host = copy.source if job.kind == TO_DEVICE else copy.target
    cdef size_t size = min(copy.size, half_bytes - on_host % half_bytes)
    piece.job, piece.size = job, size
    piece.target, piece.source = <char*>copy.target, <char*>copy.source
    copy[0] = Copy(copy.target + size, copy.source + size, copy.size - size)
    job.untaken += copy.size == 0


# The four stages of a piece, in order.
cdef void fill_half(Piece* piece) noexcept nogil:
    cdef size_t done = 0
    if piece.job.kind == TO_DEVICE:
        memcpy(piece.half, piece.source, piece.size)
    while piece.job.kind == TOUCH and done < piece.size:
        piece.target[done] = 0
        done += PAGE_BYTES


cdef void start_copy(Piece* piece, CopyFunctions copy_functions, void* stream) noexcept nogil:
    cdef int status
    if piece.job.status or piece.job.kind == TOUCH:
        return
    if piece.job.kind == TO_DEVICE:
        status = (<AsyncCopy>copy_functions[0])(piece.target, piece.half, piece.size, stream)
    else:
        status = (<AsyncCopy>copy_functions[1])(piece.half, piece.source, piece.size, stream)
    piece.in_flight = not status
    if status:
        piece.job.status = status


cdef void wait_for_copy(Piece* piece, CopyFunctions copy_functions, void* stream) noexcept nogil:
    cdef int status = (<Wait>copy_functions[2])(stream) if piece.in_flight else 0
    if status:
        piece.job.status = status


cdef void drain_half(Piece* piece) noexcept nogil:
    if piece.job.kind == TO_HOST and piece.in_flight:
        memcpy(piece.target, piece.half, piece.size)
    atomic_fetch_sub(&piece.job.unfinished, piece.size)  # and now the job may be gone


cdef double now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec + 1e-9 * time.tv_nsec


cdef class CopyPool:
    """One queue for all of a GPU's copies, and the helpers that serve it."""

    cdef CopyFunctions copy_functions
    cdef atomic_flag locked
    cdef Job* first
    cdef int asleep
    cdef int wake_ups  # sent and not yet received, under `mutex`
    cdef pthread_mutex_t mutex
    cdef pthread_cond_t wake_up

    def __init__(self, CopyFunctions copy_functions):
        self.copy_functions = copy_functions
        pthread_mutex_init(&self.mutex, NULL)
        pthread_cond_init(&self.wake_up, NULL)

    def run(self, DoubleBuffer buffer, copies, CopyKind kind, int helpers, spawn):
        """Makes each copy (target, source, size), and returns the vendor's status.

        It wakes up to `helpers` sleeping threads, and calls `spawn` with the shortfall.
        """
        cdef bytearray memory = bytearray(len(copies) * sizeof(Copy))
        cdef Copy* first = <Copy*><char*>memory
        cdef Copy* end = first
        cdef long size = 0
        for end.target, end.source, end.size in copies:
            size += end.size
            end += end.size != 0
        if not size:  # such a job would be over while it is still in the queue
            return 0
        cdef Job job = Job(first, end, NULL, kind, size, 0)
        cdef int missing = helpers - self.enqueue(&job, helpers)
        try:
            spawn(missing)
        finally:  # after Ctrl-C too, since the helpers hold the job's address
            self.finish(buffer, &job)
        return job.status

    def serve(self, DoubleBuffer buffer, double idle_timeout):
        """Takes pieces for ever, and sleeps when there has been none for that many seconds."""
        cdef double deadline = now() + idle_timeout
        with nogil:
            while True:
                if self.work(buffer, NULL) or (now() >= deadline and self.sleep_if_idle()):
                    deadline = now() + idle_timeout
                else:
                    usleep(POLL_MICROSECONDS)

    cdef void finish(self, DoubleBuffer buffer, Job* job) noexcept:
        if not job.unfinished:
            return  # and keeps the GIL, which is slow to get back
        with nogil:
            self.work(buffer, job)
            while job.unfinished:
                usleep(POLL_MICROSECONDS)

    cdef void lock(self) noexcept nogil:
        while atomic_flag_test_and_set(&self.locked):
            sched_yield()

    cdef int enqueue(self, Job* job, int helpers) noexcept nogil:
        """Gives the number of helpers that it woke."""
        cdef Job** place = &self.first
        self.lock()
        while place[0] and place[0].kind <= job.kind:
            place = &place[0].later
        job.later = place[0]
        place[0] = job
        cdef int woken = min(helpers, self.asleep)
        self.asleep -= woken
        atomic_flag_clear(&self.locked)
        for _ in range(woken):
            pthread_mutex_lock(&self.mutex)
            self.wake_ups += 1
            pthread_mutex_unlock(&self.mutex)
            pthread_cond_signal(&self.wake_up)
        return woken

    cdef bint sleep_if_idle(self) noexcept nogil:
        """Sleeps until woken, unless a job is queued. Returns whether it slept."""
        self.lock()
        cdef bint idle = self.first == NULL
        self.asleep += idle
        atomic_flag_clear(&self.locked)
        if idle:
            pthread_mutex_lock(&self.mutex)
            while not self.wake_ups:
                pthread_cond_wait(&self.wake_up, &self.mutex)
            self.wake_ups -= 1
            pthread_mutex_unlock(&self.mutex)
        return idle

    cdef Piece take(self, DoubleBuffer buffer, size_t count, Job* own, Job* last) noexcept nogil:
        """Takes a piece of `own`, or of the first job if that is NULL.

        It takes none that would delay `last`, the job of the piece that is still under way.
        """
        cdef char* half = <char*>buffer[0] + count % 2 * buffer[1]
        cdef Piece piece = Piece(NULL, NULL, NULL, 0, half, False)
        cdef Job** place = &self.first
        self.lock()
        while own and place[0] and place[0] != own:
            place = &place[0].later
        cdef Job* job = place[0]
        if job and (not last or job.kind == last.kind != TOUCH):
            cut_piece(job, buffer[1], &piece)
            if job.untaken == job.end:
                place[0] = job.later
        atomic_flag_clear(&self.locked)
        return piece

    cdef bint work(self, DoubleBuffer buffer, Job* own) noexcept nogil:
        """Copies pieces, two at a time in a pipeline. Returns whether there were any."""
        cdef void* stream = <void*>buffer[2]
        cdef size_t count = 0
        cdef Piece last, piece = self.take(buffer, count, own, NULL)
        last.job = NULL
        while piece.job or last.job:
            if piece.job:
                fill_half(&piece)
            if last.job:
                wait_for_copy(&last, self.copy_functions, stream)
            if piece.job:
                start_copy(&piece, self.copy_functions, stream)
            if last.job:
                drain_half(&last)
            count += 1
            last, piece = piece, self.take(buffer, count, own, piece.job)
        return count > 0
