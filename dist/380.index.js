exports.id=380,exports.ids=[380],exports.modules={3993:(function(f,o,i){"use strict";i.d(o,{RedisQueue:function(){return N}});var l=i(58500),h=i(92690),d=i(67796),g=i(91939),y=i(93957),c=i(10075),S=i(
77598);const u=1e4,k=1e3,D=`
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1`,C="if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end";async function M(r,t,n,s){const e=(0,S.randomUUID)(),a=()=>r.eval(D,1,t,e,u).catch(()=>null);if(await a()!==1)
return!1;const m=setInterval(async()=>{await a()===0&&n()},k);try{return await s(),!0}finally{clearInterval(m),await r.eval(C,1,t,e).catch(()=>{})}}function T(r){const t=[];return/^aof_enabled:0/m.test(
r)&&t.push("Redis can lose the queued checks when it restarts. Set its appendonly to yes."),/^maxmemory_policy:(?!noeviction)/m.test(r)&&t.push("Redis can drop queued checks when it is full. Set its m\
axmemory-policy to noeviction."),t}var x=i(84869),v=i(20615);const W=200,O=500,E=3e3,A={stepMs:200,maxMs:3e3},I=72*3600;class w extends d.Redis{duplicate(t){return new w({...this.options,...t,replyMapping:"\
legacy"}).on("error",()=>{})}info(...t){return Reflect.apply(d.Redis.prototype.info,this,t.length>0?t:["server"])}}class N{work;log;busyWait;name;slots;client;workerClient;queue;worker;postponed=new Map;isDraining=!1;constructor(t,n,{
appId:s,concurrency:e},a,m=A){this.work=t,this.log=a,this.busyWait=m,this.name=`evidence-check-${s}`,this.slots=new x.W(e);const R=()=>W;this.client=new d.Redis(n,{retryStrategy:R,enableOfflineQueue:!1,
maxRetriesPerRequest:0,commandTimeout:E}),this.workerClient=new w(n,{retryStrategy:R,maxRetriesPerRequest:null}),this.queue=new h.Queue(this.name,{connection:this.client,skipVersionCheck:!0}),this.worker=
new h.Worker(this.name,(p,L)=>this.process(p,L),{connection:this.workerClient,settings:{backoffStrategy:p=>(0,c.a2)(p)},concurrency:e,lockDuration:u,stalledInterval:u/5,maxStalledCount:1e3,runRetryDelay:1e3}),
this.logConnection()}async add(t){await this.withDeadline(()=>this.queue.add("check",t,{jobId:`delivery-${(0,g.B)(t.delivery)}`,removeOnComplete:{age:I,count:c.K6},removeOnFail:!0,attempts:c.Zs.attempts,
backoff:{type:"custom"}}))}waiting(){return this.withDeadline(()=>this.queue.count())}async drain(){this.isDraining=!0,await this.worker.pause(!0),await this.slots.ended(),await(0,l.setImmediate)(),await this.
withDeadline(()=>this.workerClient.ping()).catch(()=>{}),await this.worker.close(!0),this.client.disconnect(),this.workerClient.disconnect()}interrupt(){this.slots.interrupt()}async process(t,n){this.
postponed.delete(t.data.delivery);const s=!this.isDraining&&this.slots.canStart(t.data);if(s&&await this.workWithLock(t))return this.promoteOne();const e=Math.min(this.busyWait.stepMs*t.attemptsStarted,
this.busyWait.maxMs);throw await t.moveToDelayed(Date.now()+e,n),s||(this.postponed.set(t.data.delivery,t),this.slots.canStart(t.data)&&this.promoteOne()),new h.DelayedError}async promoteOne(){for(const[
t,n]of this.postponed)if(!(this.isDraining||!this.slots.canStart(n.data))){this.postponed.delete(t);try{return await n.promote()}catch{}}}workWithLock({data:t,attemptsMade:n}){return this.slots.occupy(
t,s=>M(this.client,`${this.name}:lane:${(0,v.E5)(t)}`,()=>s.abort("taken-over"),()=>this.work(t,s.signal).catch(e=>{throw!(e instanceof c.RC)&&n+1<c.Zs.attempts?e:(this.log("error","task given up",(0,v.
zZ)(t)),new h.UnrecoverableError((0,y.b)(e)))})))}async withDeadline(t){const n=Date.now()+O;for(;this.client.status!=="ready";){if(Date.now()>=n)throw new Error("There is no connection to Redis.");await(0,l.
setTimeout)(20)}return new Promise((s,e)=>{const a=setTimeout(()=>e(new Error("Redis did not answer.")),E);t().then(s,e).finally(()=>clearTimeout(a))})}logConnection(){let t="";const n=s=>{const e=(0,y.
b)(s)||(s.code??"unknown");e!==t&&!this.isDraining&&this.log("error","queue error",{reason:e}),t=e};this.queue.on("error",n),this.worker.on("error",n),this.workerClient.on("error",n),this.client.on("e\
rror",n).on("ready",async()=>{t="",this.log("info","queue connected");const s=await this.client.info().catch(()=>"");for(const e of T(s))this.log("warning","queue at risk",{reason:e})})}}}),59807:(function(f){
function o(i){return Promise.resolve().then(function(){var l=new Error("Cannot find module '"+i+"'");throw l.code="MODULE_NOT_FOUND",l})}o.keys=function(){return[]},o.resolve=o,o.id=59807,f.exports=o})};
