import express from 'express';
import { convertTrack } from '@api/tracks.js';

express().post('/tracks', convertTrack);
