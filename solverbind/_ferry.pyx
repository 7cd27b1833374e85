# cython: language_level=3, cdivision=True
"""Threads that pass copies through a little pinned memory each: a ferry, in two halves.

The bus has one half while the core has the other, and both stay in the cache. Handing a share to a
thread through Python costs as much as copying it, so helpers watch a queue here, without the GIL.
"""

from libc.string cimport memcpy
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec
from posix.unistd cimport usleep

cdef extern from "<sched.h>" nogil:
    int sched_yield()

cdef extern from "<stdatomic.h>" nogil:
    ctypedef struct atomic_flag:
        pass
    ctypedef int atomic_int
    bint atomic_flag_test_and_set(atomic_flag*)
    void atomic_flag_clear(atomic_flag*)
    int atomic_fetch_sub(atomic_int*, int)

# CUDA and HIP have the same signatures for these.
ctypedef int (*Copy)(char* target, char* source, size_t size, void* stream) noexcept nogil
ctypedef int (*Wait)(void* stream) noexcept nogil

# The addresses of the vendor's copy to the device, its copy to the host, and its wait.
ctypedef (size_t, size_t, size_t) Bus
# The address of the pinned memory, the size of each half, and the stream.
ctypedef (size_t, size_t, size_t) Ferry

# The most urgent first: the GPU may be waiting for its inputs.
cpdef enum Errand:
    TO_DEVICE
    TO_HOST
    TOUCH

cdef enum:
    PAGE_BYTES = 4096
    NAP_MICROSECONDS = 20  # between looks at the queue. Spinning is no quicker, and takes the core

cdef struct Share:
    size_t target, source, size

# It is in the queue until its last share is taken.
cdef struct Job:
    Share* untaken
    Share* end
    Job* later
    Errand errand
    atomic_int unfinished, on_device, status  # a share for the host leaves the device early


cdef inline char* half_for(Ferry ferry, size_t offset) noexcept nogil:
    return <char*>ferry[0] + offset % (2 * ferry[1])


# These two give the vendor's status, with nothing left in flight.
cdef int carry_to_device(Bus bus, Ferry ferry, Share share) noexcept nogil:
    cdef Copy copy = <Copy>bus[0]
    cdef Wait wait = <Wait>bus[2]
    cdef void* stream = <void*>ferry[2]
    cdef char* half
    cdef size_t done = 0, length
    cdef int status = 0
    while done < share.size and not status:
        half, length = half_for(ferry, done), min(ferry[1], share.size - done)
        memcpy(half, <char*>share.source + done, length)
        status = wait(stream) if done else 0
        status = status or copy(<char*>share.target + done, half, length, stream)
        done += length
    return status or wait(stream)


cdef int carry_to_host(Bus bus, Ferry ferry, Share share, atomic_int* on_device) noexcept nogil:
    cdef Copy copy = <Copy>bus[1]
    cdef Wait wait = <Wait>bus[2]
    cdef void* stream = <void*>ferry[2]
    cdef size_t done = 0, arrived = 0, length
    cdef int status = 0
    while done < share.size and not status:
        length = min(ferry[1], share.size - arrived)
        if length:
            status = copy(half_for(ferry, arrived), <char*>share.source + arrived, length, stream)
        else:
            atomic_fetch_sub(on_device, 1)
        memcpy(<char*>share.target + done, half_for(ferry, done), arrived - done)
        if length:
            status = status or wait(stream)
        done, arrived = arrived, arrived + length
    return status


cdef void touch(Share share) noexcept nogil:
    """Writes to each page of the target."""
    cdef size_t done = 0
    while done < share.size:
        (<char*>share.target)[done] = 0
        done += PAGE_BYTES


cdef double now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec + 1e-9 * time.tv_nsec


cdef class Crew:
    """One queue for all of a GPU's copies, and the count of the helpers that are watching it."""

    cdef Bus bus
    cdef atomic_flag locked
    cdef Job* first
    cdef int awake

    def __init__(self, Bus bus):
        self.bus = bus

    def carry(self, Ferry ferry, shares, Errand errand, wake, notify):
        """Gives the vendor's status for all the (target, source, size), of which there are some.

        `wake` is told how many helpers are awake, once the shares are there for more to take.
        `notify` is called once the device's memory is no longer in use.
        """
        cdef bytearray memory = bytearray(len(shares) * sizeof(Share))
        cdef Share* share = <Share*><char*>memory
        cdef int count = len(shares)
        cdef Job job = Job(share, share + count, NULL, errand, count, count, 0)
        for share.target, share.source, share.size in shares:
            share += 1
        cdef int awake = self.post(&job)
        try:
            wake(awake)
            self.work_until(ferry, &job, &job.on_device)
            notify()
        finally:  # after Ctrl-C too, since the helpers hold the job's address
            self.work_until(ferry, &job, &job.unfinished)
        return job.status

    def serve(self, Ferry ferry, double patience):
        """Takes shares until there has been none for that many seconds."""
        cdef double deadline = now() + patience
        with nogil:
            self.count_in(1)
            while True:
                if self.take_share(ferry, NULL):
                    deadline = now() + patience
                elif now() < deadline or not self.count_in(-1):
                    usleep(NAP_MICROSECONDS)
                else:
                    break

    cdef void work_until(self, Ferry ferry, Job* job, atomic_int* left) noexcept:
        if not job.unfinished:
            return  # and keeps the GIL, which is slow to get back
        with nogil:
            while self.take_share(ferry, job):
                pass
            while job.unfinished and left[0]:
                usleep(NAP_MICROSECONDS)

    cdef void lock(self) noexcept nogil:
        while atomic_flag_test_and_set(&self.locked):
            sched_yield()

    cdef int post(self, Job* job) noexcept nogil:
        cdef Job** place = &self.first
        self.lock()
        while place[0] and place[0].errand <= job.errand:
            place = &place[0].later
        job.later = place[0]
        place[0], awake = job, self.awake
        atomic_flag_clear(&self.locked)
        return awake

    cdef bint count_in(self, int change) noexcept nogil:
        """A helper may not leave while there is a job, whose caller has counted on it."""
        self.lock()
        cdef bint allowed = change > 0 or self.first == NULL
        self.awake += change * allowed
        atomic_flag_clear(&self.locked)
        return allowed

    cdef bint take_share(self, Ferry ferry, Job* own) noexcept nogil:
        """The first, if there is any, and unless all of the caller's `own` are taken."""
        cdef Share share
        cdef int status
        self.lock()
        cdef Job* job = NULL if own and own.untaken == own.end else self.first
        if job:
            share = job.untaken[0]
            job.untaken += 1
            if job.untaken == job.end:
                self.first = job.later
        atomic_flag_clear(&self.locked)
        if not job:
            return False
        if job.errand == TOUCH:
            touch(share)
        elif not job.status:
            if job.errand == TO_DEVICE:
                status = carry_to_device(self.bus, ferry, share)
            else:
                status = carry_to_host(self.bus, ferry, share, &job.on_device)
            if status:
                job.status = status
        atomic_fetch_sub(&job.unfinished, 1)  # and now the job may be gone
        return True
