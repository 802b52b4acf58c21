package watch

import "golang.org/x/sys/unix"

// isRemote reports whether a folder can change without this kernel's knowledge. FUSE covers sshfs
// and virtiofs, and 9P the Windows drives in WSL.
func isRemote(dir string) bool {
	var info unix.Statfs_t
	if unix.Statfs(dir, &info) != nil {
		return false
	}
	switch uint32(info.Type) {
	case unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.V9FS_MAGIC,
		unix.FUSE_SUPER_MAGIC, unix.CEPH_SUPER_MAGIC, unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC, unix.CODA_SUPER_MAGIC:
		return true
	}
	return false
}
